// n queens - hard
// https://leetcode.com/problems/n-queens/

var solveNQueens = function (n) {
  const boards = [];
  const queenAt = new Map(); // row -> col

  function blocked(row, col) {
    for (const [r, c] of queenAt) {
      if (c === col) return true;
      if (Math.abs(r - row) === Math.abs(c - col) return true;
    }
    return false;
  }

  function snapshot() {
    const rows = [];
    queenAt.forEach((c) => {
      rows.push('.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1));
    });
    return rows;
  }

  function tryRow(row) {
    if (queenAt.size === n) {
      boards.push(snapshot());
      return;
    }
    for (let col = row; col < n; col++) {
      if (blocked(row, col)) continue;
      queenAt.set(row, col);
      tryRow(row + 1);
      queenAt.delete(row);
    }
  }

  tryRow(0);
  // console.log(queenAt);
  return boards;
};
