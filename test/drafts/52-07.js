// N-Queens II
// same idea as 51 but just count

const valid = (board, row, col) => {
  const n = board.length;
  for (let i = 0; i < n; i++) {
    if (board[i][col] === 1) return false;
  }
  for (let i = row, j = col; i >= 0 && j >= 0; i--, j--) {
    if (board[i][j] === 1) return false;
  }
  for (let i = row, j = col; i >= 0 && j < n; i--, j++) {
    if (board[i][j] === 1) return false;
  }
  return true;
};

// const format = (board) => board.map(r => r.map(v => v ? 'Q' : '.').join(''));

const helper = (board, row) => {
  if (row === board.length) return 1;
  let sum = 0;
  for (let col = 0; col < board.length; col++) {
    if (!valid(board, row, col)) continue;
    board[row][col] = 1;
    const sub = helper(board, row++);
    board[row][col] = 0;
    sum = sub;
  }
  return sum;
};

const totalNQueens = (n) => {
  const board = [];
  while (board.length < n) board.push(Array(n).fill(0));
  return helper(board, 0);
};
