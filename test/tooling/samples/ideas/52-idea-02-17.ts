function totalNQueens(n: number): number {
  const columns = new Set<number>();
  const onDiagonal = (row: number, col: number): boolean => {
    let r = 0;
    for (const c of columns) if (Math.abs(c - col) === row - r++) return true;
    return false;
  };
  const solve = (row: number): number => {
    if (row === n) return 1;
    let ways = 0;
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || onDiagonal(row, col)) continue;
      columns.add(col);
      ways += solve(row + 1);
      columns.delete(col);
    }
    return ways;
  };
  return solve(0);
}
