const solveNQueens = function (n) {
  const colOf = new Array(n).fill(-1);
  const boards = [];

  function threatened(row, col) {
    return colOf.some((c, r) => c !== -1 && (c === col || Math.abs(c - col) === Math.abs(r - row)));
  }

  function climb(row) {
    if (row < 0) {
      boards.push(colOf.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(n - 1 - c)));
      return;
    }
    for (let col = n - 1; col >= 0; col--) {
      if (!threatened(row, col)) {
        colOf[row] = col;
        climb(row - 1);
        colOf[row] = -1;
      }
    }
  }

  climb(n - 1);
  return boards;
};
