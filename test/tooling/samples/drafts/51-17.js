function ok(board, r, c) {
  for (let k = 1; k <= r; k++) {
    const above = board[r - k];
    if (above[c] === 'Q' || above[c - k] === 'Q' || above[c + k] === 'Q') {
      return false;
    }
  }
  return true;
}

function dfs(board, r, res) {
  if (r === board.length) {
    res.push(board.map((x) => x.join('')));
    return;
  }
  for (let c = 0; c < board.length; c++) {
    if (ok(board, r, c)) {
      board[r][c] = 'Q';
      dfs(board, r + 1, res);
      board[r][c] = '.';
    }
  }
}

var solveNQueens = function (n) {
  const res = [];
  // const board = new Array(n).fill(new Array(n).fill('.'));
  const board = Array.from(Array(n), () => Array(n).fill('.'));
  console.log(board);

};

solveNQueens(4);
