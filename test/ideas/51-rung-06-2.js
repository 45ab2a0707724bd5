// 51. N-Queens: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  // A full board has a queen in every column, so it already holds each row that its image needs.
  function mirror(board) {
    return queens.map((column) => board[queens.indexOf(n - 1 - column)]);
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      if (queens[0] >= n / 2) return;
      const board = queens.map(drawRow);
      boards.push(board);
      if (queens[0] !== n - 1 - queens[0]) boards.push(mirror(board));
      return;
    }

    let free = allColumns & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      queens.push(31 - Math.clz32(queen)); // the bit's position
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
