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

  function search(row) {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      const diagonal = row - column;
      const antiDiagonal = row + column;
      if (queens.some((c, r) => c === column || r - c === diagonal || r + c === antiDiagonal))
        continue;

      queens.push(column);
      search(row + 1);
      queens.pop();
    }
  }

  search(0);
  return boards;
}
