// Day 23 - backtracking
type Cell = "Q" | ".";

function emptyGrid(n: number): Cell[][] {
  const g: Cell[][] = [];
  for (let i = 0; i < n; i++) {
    g.push(new Array<Cell>(n).fill("."));
  }
  return g;
}

function show(g: Cell[][]): void {
  for (const row of g) console.log(row.join(" "));
}

function solveNQueens(n: number): string[][] {
  const grid = emptyGrid(n);
  const boards: string[][] = [];

  function walk(row: number): void {
    if (row === n) {
      boards.push(grid.map((r) => r.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (canPlace(grid, row, col)) {
        grid[row][col] = "Q";
        walk(row + 1);
        grid[row][col] = ".";
      }
    }
  }

  walk(0);
  // show(grid);
  return boards;
}
