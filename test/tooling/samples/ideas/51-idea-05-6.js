// 51. N-Queens: bitmask
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
      return;
    }

    const free = allColumns & ~(columns | diagonals | antiDiagonals);
    const digits = free.toString(2).padStart(n, "0").split("").reverse();
    for (const [column, digit] of digits.entries()) {
      if (digit === "0") continue;
      const queen = 1 << column;
      queens.push(column);
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
