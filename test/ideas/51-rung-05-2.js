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

    let free = allColumns & ~(columns | diagonals | antiDiagonals);
    let column = 0;
    while (free !== 0) {
      if (free & 1) {
        const queen = 1 << column;
        queens.push(column);
        search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
        queens.pop();
      }
      free >>= 1;
      column++;
    }
  }

  search(0, 0, 0);
  return boards;
}
