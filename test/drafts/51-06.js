/**
 * plan
 * 1. make board
 * 2. check function
 * 3. go row by row
 */
var solveNQueens = function (n) {
  const res = [];
  const board = Array.from({ length: n }, () => Array(n).fill("."));

  function underAttack(r, c) {
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        if (board[i][j] !== "Q") continue;
        if (i === r || j === c) return true;
        if (Math.abs(i - r) === Math.abs(j - c)) return true;
      }
    }
    return false;
  }

  function stringify() {
    return board.map((row) => row.join(""));
  }

  function fillRow(r) {
    for (let c = 0; c < n; c++) {
      if (underAttack(r, c)) continue;
      board[r][c] = "Q";
      console.log(r, c);
      board[r][c] = ".";
    }
  }

  // board[0][1] = "Q";
  // console.log(underAttack(1, 2)); // true
  // console.log(underAttack(1, 3)); // false

  fillRow(0);
  return res;
};
