function solveNQueens(n: number): string[][] {
  const cols = new Set<number>();
  const posDiag = new Set<number>();
  const negDiag = new Set<number>();
  const output: string[][] = [];
  const grid: string[][] = Array.from({ length: n }, () => Array(n).fill("."));

  const dfs = (r: number): void => {
    if (r === n) {
      output.push(grid.map((line) => line.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || posDiag.has(r + c) || negDiag.has(r - c)) {
        continue;
      }
      cols.add(c);
      posDiag.add(r + c);
      negDiag.add(r - c);
      grid[r][c] = "Q";
      dfs(r + 1);
      cols.delete(c);
      posDiag.delete(r + c);
      negDiag.delete(r - c);
    }
  };

  dfs(0);
  return output;
}
