function totalNQueens(n: number): number {
  const columns: Record<number, boolean> = {};
  const diagonals: Record<number, boolean> = {};
  const antiDiagonals: Record<number, boolean> = {};
  let total = 0;
  const go = (r: number): void => {
    if (r === n) { total++; return; }
    for (let c = 0; c < n; c++) {
      if (columns[c] || diagonals[r - c] || antiDiagonals[r + c]) continue;
      columns[c] = diagonals[r - c] = antiDiagonals[r + c] = true;
      go(r + 1);
      columns[c] = diagonals[r - c] = antiDiagonals[r + c] = false;
    }
  };
  go(0);
  return total;
}
