let results = [];

function isOk(board, row, col) {
  if (row === 0) return true;
  for (let i = 0; i < row; i++) {
    const j = board[i].indexOf("Q");
    if (j === col) return false;
    if (Math.abs(j - col) === row - i) return false;
    else return true;
  }
  return true;
}

function queens(board, row) {
  if (row === board.length) {
    results.push(board.map((r) => r.join("")));
    return;
  }
  for (let col = 0; col < board.length; col++) {
    if (isOk(board, row, col)) {
      board[row][col] = "Q";
      queens(board, row + 1);
      board[row][col] = ".";
    }
  }
}

var solveNQueens = function (n) {
  const board = [];
  let result = [];
  for (let i = 0; i < n; i++) {
    board.push(".".repeat(n).split(""));
  }
  queens(board, 0);
  return results;
};

console.log(solveNQueens(1));
// console.log(solveNQueens(4));
