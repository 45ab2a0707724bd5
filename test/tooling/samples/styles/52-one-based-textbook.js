function totalNQueens(n) {
  const x = new Array(n + 1).fill(0);
  let sum = 0;

  function place(k, i) {
    for (let j = 1; j < k; j++) {
      if (x[j] === i || Math.abs(x[j] - i) === Math.abs(j - k)) return false;
    }
    return true;
  }

  function nQueens(k) {
    for (let i = 1; i <= n; i++) {
      if (place(k, i)) {
        x[k] = i;
        if (k === n) sum++;
        else nQueens(k + 1);
      }
    }
  }

  nQueens(1);
  return sum;
}
