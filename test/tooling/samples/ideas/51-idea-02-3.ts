// 51. N-Queens: set-based
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const grid: string[][] = Array.from({ length: n }, () => new Array(n).fill("."));
  const taken = { columns: new Set<string>(), diagonals: new Set<string>(), antiDiagonals: new Set<string>() };

  function linesOf(row: number, column: number): [Set<string>, string][] {
    const left = Math.min(row, column);
    const right = Math.min(row, n - 1 - column);
    return [
      [taken.columns, String.fromCharCode(97 + column)],
      [taken.diagonals, [row - left, column - left].join()],
      [taken.antiDiagonals, [row - right, column + right].join()],
    ];
  }

  function search(row: number): void {
    if (row === n) {
      boards.push(grid.map((cells) => cells.join("")));
      return;
    }

    for (let column = 0; column < n; column++) {
      const lines = linesOf(row, column);
      if (!lines.every(([set, name]) => !set.has(name))) continue;

      for (const [set, name] of lines) set.add(name);
      grid[row][column] = "Q";
      search(row + 1);
      grid[row][column] = ".";
      for (const [set, name] of lines) set.delete(name);
    }
  }

  search(0);
  return boards;
}
