// 51. N-Queens: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n), plus O(n^2) for each board.
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  const isTaken = (r, c) => antiDiagonals.has(c + r) || diagonals.has(c - r) || columns.has(c);

  function take(r, c) {
    columns.add(c);
    diagonals.add(c - r);
    antiDiagonals.add(c + r);
  }

  function release(r, c) {
    columns.delete(c);
    diagonals.delete(c - r);
    antiDiagonals.delete(c + r);
  }

  function search(row) {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      if (isTaken(row, column)) continue;

      take(row, column);
      queens.push(column);
      search(row + 1);
      queens.pop();
      release(row, column);
    }
  }

  search(0);
  return boards;
}
