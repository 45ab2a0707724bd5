/*
  plan:
  - queens[i] = column of the queen in row i
  - go row by row
  - format at the end
*/
var solveNQueens = function (n) {
  let queens = new Array(n).fill(-1);
  let raw = [];

  function ok(row, col) {
    for (let i = 0; i < row; i++) {
      let d = row - i;
      if (queens[i] == col || queens[i] == col - d || queens[i] == col + d) return false;
    }
    return true;
  }

  function helper(row) {
    if (row == n) {
      raw.push(queens.slice());
      return;
    }
    for (let col = 0; col < n; col++) {
      if (ok(row, col)) {
        queens[row] = col;
        helper(row + 1);
        queens[row] = -1;
      }
    }
  }

  function format(sol) {
    let rows = [];
    // for (let c of sol) {
    // }
    return rows;
  }

  helper(0);
  console.log(raw.length);
  return raw.map(format);
};
