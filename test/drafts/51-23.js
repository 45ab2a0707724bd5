// mark everything the queen can see, then only use open cells
var solveNQueens = function (n) {
  const res = [];
  const grid = Array.from({ length: n }, () => Array(n).fill("."));

  function paint(row, col, ch) {
    for (let d = 1; row + d < n; d++) {
      grid[row + d][col] = ch;
      if (col - d >= 0) grid[row + d][col - d] = ch;
      if (col + d < n) grid[row + d][col + d] = ch;
    }
  }

  function show() {
    console.log(grid.map((r) => r.join(" ")).join("\n"));
  }

  function next(row) {
    if (row === n) {
      res.push(grid.map((r) => r.join("").replace(/x/g, ".")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (grid[row][col] === "x") continue;
      grid[row][col] = "Q";
      paint(row, col, "x");
      // show();
      next(row + 1);
      paint(row, col, ".");
      grid[row][col] = ".";
    }
  }

  next(0);
  return res;
};
