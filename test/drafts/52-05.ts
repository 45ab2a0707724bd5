class Tracker {
  cols: boolean[];
  diag: boolean[];
  anti: boolean[];
  n: number;

  constructor(n: number) {
    this.n = n;
    this.cols = Array(n).fill(false);
    this.diag = Array(n * 2).fill(false);
    this.anti = Array(n * 2).fill(false);
  }

  isFree(r: number, c: number): boolean {
    return !this.cols[c] && !this.diag[r - c + this.n] && !this.anti[r + c];
  }

  take(r: number, c: number): void {
    this.cols[c] = true;
    this.diag[r - c + this.n] = true;
    this.anti[r + c] = true;
  }

  release(r: number, c: number): void {
    this.cols[c] = false;
    this.diag[r - c] = false;
    this.anti[r + c] = false;
  }
}

function totalNQueens(n: number): number {
  const t = new Tracker(n);
  let solutionCount = 0;

  const visit = (r: number): void => {
    if (r === n) {
      solutionCount++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (t.isFree(r, c)) {
        t.take(r, c);
        visit(r + 1);
        t.release(r, c);
      }
    }
  };

  visit(0);
  // console.log(t);
  return solutionsCount;
}
