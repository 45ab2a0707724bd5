// 51. N-Queens: bitmask
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function columnOf(queen) {
    for (let column = 0; column < n; column++) {
      if ((queen >> column) & 1) return column;
    }
    throw new Error("no queen");
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
      return;
    }

    let free = ~columns & ~diagonals & ~antiDiagonals & allColumns;
    while (free !== 0) {
      const queen = free & (~free + 1);
      free &= ~queen;
      queens.push(columnOf(queen));
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
