const EMPTY = '.';
const QUEEN = 'Q';

const makeBoard = (n) => [...Array(n)].map(() => Array(n).fill(EMPTY));

const inside = (n, r, c) => r >= 0 && c >= 0 && r < n && c < n;

const DIRS = [[-1, -1], [-1, 0], [-1, 1]];

function underAttack(board, row, col) {
  for (const [dr, dc] of DIRS) {
    let r = row + dr;
    let c = col + dc;
    while (inside(board.length, r, c)) {
      if (board[r][c] === QUEEN) return true;
      r += dr;
      c += dc;
    }
  }
  return false;
}

function fill(board, row, list) {
  if (row === board.length) {
    list.push(board.map((x) => x.join('')));
    return;
  }
  for (let col = 0; col < board.length; col++) {
    if (underAttack(board, row, col)) continue;
    board[row][col] = QUEEN;
    fill(board, row++, list);
    board[row][col] = EMPTY;
  }
}

var solveNQueens = function (n) {
  const list = [];
  // console.table(makeBoard(n));
  fill(makeBoard(n), 0, list);
  console.log(list);
};
