/**
 * @param {number} n
 * @return {string[][]}
 */
function createBoard(n) {
  return Array.from({ length: n }, () => new Array(n).fill('.'));
}

function serialize(board) {
  return board.map((row) => row.join(''));
}

function canPut(board, row, col) {
  const n = board.length;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (board[r][c] !== 'Q') continue;
      if (r === row || c === col) return false;
      if (Math.abs(r - row) === Math.abs(c - col)) return false;
    }
  }
  return true;
}

var solveNQueens = function (n) {
  const board = createBoard(n);
  const result = [];

  function backtrack(row) {
    // choose, explore, unchoose
  }

  // board[0][1] = 'Q';
  // console.log(canPut(board, 1, 2), canPut(board, 1, 3));
  backtrack(0);
  return result;
};
