// 51. N-Queens: set-based
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function attackedIn(row) {
    const attacked = new Set();
    queens.forEach((column, queenRow) => {
      attacked.add(column);
      attacked.add(column + (row - queenRow));
      attacked.add(column - (row - queenRow));
    });
    return attacked;
  }

  function search(row) {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    const attacked = attackedIn(row);
    for (let column = 0; column < n; column++) {
      if (attacked.has(column)) continue;

      queens.push(column);
      search(row + 1);
      queens.pop();
    }
  }

  search(0);
  return boards;
}
