const DOT = ".";
const QUEEN = "Q";

function emptyGrid(n: number): string[][] {
  const g: string[][] = [];
  for (let i = 0; i < n; i++) {
    const line: string[] = [];
    for (let j = 0; j < n; j++) {
      line.push(DOT);
    }
    g.push(line);
  }
  return g;
}

function backtrack(grid: string[][], row: number, acc: string[][]): void {
  if (row === grid.length) {
    acc.push(formatGrid(grid));
    return;
  }
  for (let col = 0; col < grid.length; col++) {
    if (isValidSpot(grid, row, col)) {
      grid[row][col] = QUEEN;
      backtrack(grid, row + 1, acc);
      grid[row][col] = DOT;
    }
  }
}

function solveNQueens(n: number): string[][] {
  const acc: string[][] = [];
  const grid = emptyGrid(n);
  console.log(grid);
  backtrack(grid, 0, acc);
  return acc;
}

// expected for 4:
// [".Q..","...Q","Q...","..Q."]
// ["..Q.","Q...","...Q",".Q.."]
