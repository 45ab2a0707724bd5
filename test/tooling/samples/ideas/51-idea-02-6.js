// 51. N-Queens: set-based
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const placed = new Set();

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function attacks(a, b) {
    return a.column === b.column || Math.abs(a.column - b.column) === Math.abs(a.row - b.row);
  }

  function search(row) {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      const square = { row, column };
      if (_.some([...placed], (queen) => attacks(queen, square))) continue;

      placed.add(square);
      queens.push(column);
      search(row + 1);
      queens.pop();
      placed.delete(square);
    }
  }

  search(0);
  return boards;
}
