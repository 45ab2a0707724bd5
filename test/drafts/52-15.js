// column by column

function clear(grid, row, col) {
  for (let j = col - 1, step = 1; j >= 0; j--, step++) {
    if (grid[row][j]) return false;
    if (row - step >= 0 && grid[row - step][j]) return false;
    if (row + step < size && grid[row + step][j]) return false;
  }
  return true;
}

function print(grid) {
  grid.forEach((g) => console.log(g.map((v) => (v ? "Q" : "-")).join("")));
}

function fillColumn(grid, col) {
  if (col === grid.length) {
    // print(grid);
    return 1;
  }
  let sum = 0;
  for (let row = grid.length - 1; row > 0; row--) {
    if (clear(grid, row, col)) {
      grid[row][col] = true;
      sum += fillColumn(grid, col + 1);
      
    }
  }
  return sum;
}

var totalNQueens = function (n) {
  const size = n;
  const grid = [];
  while (grid.length < size) grid.push(Array(size).fill(false));
  return fillColumn(grid, 0);
};
