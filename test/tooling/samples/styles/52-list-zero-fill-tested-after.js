let queen;
let solutions;

function check(k) {
  for (let i = 0; i < k; i++) {
    if (queen[i] === queen[k] || Math.abs(queen[k] - queen[i]) === k - i) {
      return false;
    }
  }
  return true;
}

function put(k, n) {
  if (k === n) {
    solutions += 1;
    return;
  }
  for (let j = 0; j < n; j++) {
    queen[k] = j;
    if (check(k)) put(k + 1, n);
  }
}

function totalNQueens(n) {
  queen = new Array(n).fill(0);
  solutions = 0;
  put(0, n);
  return solutions;
}
