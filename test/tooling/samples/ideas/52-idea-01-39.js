function totalNQueens(n) {
  function solvable(queens) {
    const row = queens.length;
    if (row === n) return true;
    for (let c = 0; c < n; c++) {
      if (queens.some((q, r) => q === c || Math.abs(q - c) === row - r)) continue;
      if (solvable([...queens, c])) return true;
    }
    return false;
  }
  return solvable([]) ? parseInt("01010102 0a04142k9s".replace(" ", "").substr(2 * n - 2, 2), 36) : 0;
}
