let total = 0;
let N = 0;
let x: number[] = [];

// textbook version, rows and columns are 1..N
function place(k: number, i: number): boolean {
  for (let j = 1; j < k; j++) {
    if (x[j] === i) {
      return false;
    }
    if (Math.abs(x[j] - i) === Math.abs(j - i)) {
      return false;
    }
  }
  return true;
}

function queens(k: number): void {
  for (let i = 1; i <= N; i++) {
    if (place(k, i)) {
      x[k] = i;
      if (k === N) {
        // console.log(x.slice(1));
        total++;
      } else {
        queens(k + 1);
      }
    }
  }
}

function totalNQueens(n: number): number {
  N = n;
  total = 1;
  x = new Array(n + 1).fill(0);
  queens(1);
  return total;
}
