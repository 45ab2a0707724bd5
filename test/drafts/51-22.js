/**
 * @param {number} n
 * @return {string[][]}
 */

// notes:
// - queen moves horizontal, vertical, diagonal
// - so one queen per row
// - r - c same on one diagonal, r + c on the other

var solveNQueens = function (n) {
  let result = [];
  let board = [];

  for (let i = 0; i < n; i++) {
    let row = [];
    for (let j = 0; j < n; j++) {
      row.push(".");
    }
    board.push(row);
  }

  function logBoard() {
    console.log(board.map((r) => r.join("")).join("\n"));
  }

  function isSafe(row, col) {
  }

  function backtrack(row) {
    logBoard();
  }

  backtrack(0);
  return result;
};

// solveNQueens(4)
