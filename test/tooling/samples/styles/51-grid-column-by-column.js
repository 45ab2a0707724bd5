/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const board = Array.from({ length: n }, () => Array(n).fill('.'));
  const ans = [];
  solve(0, board, ans, n);
  return ans;
};

function isSafe(row, col, board, n) {
  for (let j = 0; j < col; j++) {
    if (board[row][j] === 'Q') return false;
  }
  for (let i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
    if (board[i][j] === 'Q') return false;
  }
  for (let i = row + 1, j = col - 1; i < n && j >= 0; i++, j--) {
    if (board[i][j] === 'Q') return false;
  }
  return true;
}

function solve(col, board, ans, n) {
  if (col === n) {
    ans.push(board.map((r) => r.join('')));
    return;
  }
  for (let row = 0; row < n; row++) {
    if (isSafe(row, col, board, n)) {
      board[row][col] = 'Q';
      solve(col + 1, board, ans, n);
      board[row][col] = '.';
    }
  }
}
