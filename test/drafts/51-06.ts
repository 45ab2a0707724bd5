type Grid = string[][];

function canPlace(grid: Grid, row: number, col: number, n: number): boolean {
  for (let c = 0; c < col; c++) {
    if (grid[row][c] === "Q") return false;
  }
  let r = row;
  let c = col;
  while (r >= 0 && c >= 0) {
    if (grid[r][c] === "Q") return false;
    r--;
    c--;
  }
  r = row;
  c = col;
  while (r >= 0 && r < n && c >= 0) {
    if (grid[r][c] === "Q") return false;
    r--;
    c--;
  }
  return true;
}

function solve(col: number, grid: Grid, ans: string[][], n: number): boolean {
  if (col >= n) {
    ans.push(grid.map((line) => line.join("")));
    return true;
  }
  for (let row = 0; row < n; row++) {
    if (canPlace(grid, row, col, n)) {
      grid[row][col] = "Q";
      if (solve(col + 1, grid, ans, n)) return true;
      grid[row][col] = ".";
    }
  }
  return false;
}

function solveNQueens(n: number): string[][] {
  const ans: string[][] = [];
  const grid: Grid = [...Array(n)].map(() => Array(n).fill("."));
  // console.log(grid);
  solve(0, grid, ans, n);
  return ans;
}
