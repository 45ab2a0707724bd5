function totalNQueens(n) {
  const p = _.range(n);
  let count = 0;
  function isSafe() {
    for (let i = 1; i < n; i++) for (let j = 0; j < i; j++) if (Math.abs(p[i] - p[j]) === i - j) return false;
    return true;
  }
  function backtrack(row) {
    if (row === n) {
      if (isSafe()) count++;
      return;
    }
    for (let i = row; i < n; i++) {
      [p[row], p[i]] = [p[i], p[row]];
      backtrack(row + 1);
      [p[row], p[i]] = [p[i], p[row]];
    }
  }
  backtrack(0);
  return count;
}
