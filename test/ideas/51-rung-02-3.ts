function solveNQueens(n: number): string[][] {
  const result: string[][] = [];
  const grid: string[][] = Array.from({ length: n }, () => new Array<string>(n).fill("."));
  const used: Set<number>[] = [new Set(), new Set(), new Set()];

  const fill = (r: number): void => {
    if (r >= n) {
      result.push(grid.map((cells) => cells.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      const keys = [c, r - c, r + c];
      if (keys.some((key, i) => used[i].has(key))) continue;
      keys.forEach((key, i) => used[i].add(key));
      grid[r][c] = "Q";
      fill(r + 1);
      grid[r][c] = ".";
      keys.forEach((key, i) => used[i].delete(key));
    }
  };

  fill(0);
  return result;
}
