var solveNQueens = function (n) {
  const result = [];
  const path = [];

  const isValid = (row, col) =>
    path.every((c, r) => c !== col && r + c !== row + col && r - c !== row - col);

  const backtrack = (row) => {
    if (row === n) {
      result.push(path.map((c) => 'Q'.padStart(c + 1, '.').padEnd(n, '.')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isValid(row, col)) {
        path.push(col);
        backtrack(row + 1);
        path.pop();
      }
    }
  };

  backtrack(0);
  return result;
};
