function totalNQueens(n: number): number {
  const columns: Set<number> = new Set();
  const diagonals: Set<number> = new Set();
  const antiDiagonals: Set<number> = new Set();

  function countFrom(row: number): number {
    if (row === n) return 1;
    let ways = 0;
    for (let col = 0; col < n; col++) {
      const diag = Math.abs(row - col);
      const anti = row + col;
      if (columns.has(col) || diagonals.has(diag) || antiDiagonals.has(anti)) continue;
      columns.add(col);
      diagonals.add(diag);
      antiDiagonals.add(anti);
      ways += countFrom(row + 1);
      columns.delete(col);
      diagonals.delete(diag);
      antiDiagonals.delete(anti);
    }
    return ways;
  }

  return countFrom(0);
}
