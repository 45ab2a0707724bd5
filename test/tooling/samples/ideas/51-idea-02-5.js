// 51. N-Queens: set-based
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function claim(set, name) {
    const before = set.size;
    return set.add(name).size > before;
  }

  function search(row) {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      if (claim(columns, column)) {
        if (claim(diagonals, n + column - row)) {
          if (claim(antiDiagonals, column + row)) {
            queens.push(column);
            search(row + 1);
            queens.pop();
            antiDiagonals.delete(column + row);
          }
          diagonals.delete(n + column - row);
        }
        columns.delete(column);
      }
    }
  }

  search(0);
  return boards;
}
