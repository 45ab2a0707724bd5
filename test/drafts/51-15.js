/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const results = [];
  const board = Array.from({ length: n }, () => Array(n).fill("."));

  const valid = (row, col) => {
    for (let r = 0; r < row; r++) {
      const d = row - r;
      if (board[r][col] === "Q") return false;
      if (board[r][col - d] === "Q") return false;
      if (board[r][col + d] === "Q") return false;
    }
    return true;
  };

  const snapshot = () => board.map((r) => r.join(""));

  const backtrack = (row) => {
    for (let col = 0; col < n; col++) {
      if (valid(row, col)) {
        board[row][col] = "Q";
        console.log(snapshot());
      }
    }
  };

  backtrack(0);
  return results;
};

solveNQueens(4);
