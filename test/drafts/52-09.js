/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const board = [];
  for (let i = 0; i < n; i++) {
    board.push(new Array(n).fill(false));
  }

  function canPut(row, col) {
    for (let r = 0; r < row; r++) {
      const off = row - r;
      if (board[r][col]) return false;
      if (col - off >= 0 && board[r][col - off]) return false;
      if (col + off < n && board[r][col + off]) return false;
    }
    return true;
  }

  function search(row) {
    // for each col
    //   put, go deeper, take back
  }

  // board[0][1] = true;
  // console.log(canPut(1, 0)); // false
  // console.log(canPut(1, 3)); // true
  console.log(board);
};
