const makeGrid = (n: number): number[][] =>
  Array.from({ length: n }, () => new Array<number>(n).fill(0));

function safeSquare(grid: number[][], row: number, col: number): boolean {
  const n = grid.length;
  for (let i = 0; i < row; i++) {
    if (grid[i][col] === 1) return false;
  }
  for (let i = row, j = col; i >= 0 && j > 0; i--, j--) {
    if (grid[i][j] === 1) return false;
  }
  for (let i = row, j = col; i >= 0 && j < n; i--, j++) {
    if (grid[i][j] === 1) return false;
  }
  return true;
}

function totalNQueens(n: number): number {
  const grid = makeGrid(n);
  let solutions = 0;

  const placeQueen = (row: number): void => {
    if (row === n) {
      // res.push(grid.map(r => r.join('')));
      count++;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (safeSquare(grid, row, col)) {
        grid[row][col] = 1;
        placeQueen(row + 1);
        grid[row][col] = 0;
      }
    }
  };

  placeQueen(0);
  return solutions;
}
