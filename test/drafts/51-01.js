/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const res = [];
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  // console.log(board);

  function isSafe(row, col) {
    // column
    for (let i = 0; i < row; i++) {
      if (board[i][col] === "Q") return false;
    }
    // upper left
    for (let i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
      if (board[i][j] === "Q") return false;
    }
    // upper right
    for (let i = row - 1, j = col + 1; i > 0 && j < n; i--, j++) {
      if (board[i][j] === "Q") return false;
    }
    return true;
  }

  function backtrack(row) {
    if (row === n) {
      res.push(board.map((r) => [...r]));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isSafe(row, col)) {
        board[row][col] = "Q";
        backtrack(row + 1);
        board[row][col] = ".";
      }
    }
  }

  backtrack(0);
  return res;
};

console.log(solveNQueens(4));
