var solveNQueens = function (n) {
  const ret = [];
  helper(n, 0, [], ret);
  return ret;
};

var helper = function (n, row, queens, ret) {
  if (row === n) {
    const drawing = Array.from({ length: n }, () => Array(n).fill('.'));
    for (const [r, c] of queens) drawing[r][c] = 'Q';
    ret.push(drawing.map((line) => line.join('')));
    return;
  }
  for (let col = 0; col < n; col++) {
    if (!allowed(queens, row, col)) continue;
    queens.push([row, col]);
    helper(n, row + 1, queens, ret);
    queens.pop();
  }
};

var allowed = function (queens, row, col) {
  for (const [r, c] of queens) {
    if (c === col || Math.abs(r - row) === Math.abs(c - col)) return false;
  }
  return true;
};
