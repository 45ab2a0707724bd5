function createBoard(n) {
  return new Array(n).fill(null).map(() => ".".repeat(n));
}

function setChar(str, index, ch) {
  return str.slice(0, index) + ch + str.slice(index + 1);
}

function noThreat(board, row, col) {
  for (let r = 0; r < row; r++) {
    const c = board[r].indexOf("Q");
    if (c === col) return false;
    if (Math.abs(c - col) === row - r) return false;
  }
  return true;
}

function tryRow(board, row, bag) {
  if (row === board.length) {
    bag.push([...board]);
    return;
  }
  for (let col = 0; col < board.length; col++) {
    if (noThreat(board, row, col)) {
      board[row] = setChar(board[row], col, "Q");
      tryRow(board, row + 1, bag);
      board[row] = setChar(board[row], col, ".");
    }
  }
}

var solveNQueens = function (n) {
  const bag = [];
  const board = createBoard(n);

  console.log(board);
  console.log(setChar(board[0], 0, "Q"));
  // board[0][0] = "Q"  strings are immutable!

  return bag;
};
