// 51. N-Queens: bitmask
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;
  const columnBits = _.times(n, (column) => 1 << column);

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
      return;
    }

    let free = allColumns & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = columnBits.find((bit) => free & bit);
      free &= free - 1;
      queens.push(31 - Math.clz32(queen));
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
