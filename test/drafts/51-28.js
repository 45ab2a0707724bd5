const initBoard = (n) => {
  return new Array(n).fill(0).map(() => new Array(n).fill("."));
};

const serialize = (board) => board.map((row) => row.join(""));

const isOpen = (board, row, col) => {
  const n = board.length;
  for (let up = row - 1; up >= 0; up--) {
    const gap = row - up;
    if (board[up][col] === "Q") return false;
    if (col - gap >= 0 && board[up][col - gap] === "Q") return false;
    if (col + gap < n && board[up][col + gap] === "Q") return false;
  }
  return true;
};

var solveNQueens = function (n) {
  const board = initBoard(n);
  const results = [];

  const dfs = (row) => {
    // TODO
  };

  return results;
};

const test = initBoard(4);
test[0][1] = "Q";
console.log(serialize(test));
console.log(isOpen(test, 1, 2)); // false
console.log(isOpen(test, 1, 3)); // true
