function totalNQueens(n) {
  const queens = [], used = Array(n).fill(false);
  function isAttacked(row, c) {
    for (let r = 0; r < row; r++) if (Math.abs(queens[r] - c) === row - r) return true;
    return false;
  }
  function search(row, ok) {
    if (row === n) return ok ? 1 : 0;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (used[c]) continue;
      used[c] = true;
      queens[row] = c;
      t += search(row + 1, ok && !isAttacked(row, c));
      used[c] = false;
    }
    return t;
  }
  return search(0, true);
}
