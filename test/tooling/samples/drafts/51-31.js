var solveNQueens = function (n) {
  const res = [];
  const board = [];
  for (let i = 0; i < n; i++) board.push(Array(n).fill('.'));

  function isSafe(row, col) {
    // column
    for (let i = 0; i < row; i++) {
      if (board[i][col] === 'Q') return false;
    }
    // let i = row, j = col;
    // while (i >= 0) {

    return true;
  }

  function solve(row) {
    if (row === n) {
      res.push(board.map((r) => r.join('')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      board[row][col] = 'Q';
      solve(row + 1);
      board[row][col] = '.';
    }
  }

  solve(0);
  return res;
};

console.log(solveNQueens(3).length);
