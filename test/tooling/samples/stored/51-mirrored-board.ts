// 51. N-Queens: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  // A full board has a queen in every column, so it already holds each row that its image needs.
  function mirror(board: string[]): string[] {
    return queens.map((column) => board[queens.indexOf(n - 1 - column)]);
  }

  function search(columns: number, diagonals: number, antiDiagonals: number): void {
    if (columns === allColumns) {
      const board = queens.map(drawRow);
      boards.push(board);
      // A board that starts in the middle mirrors to another that does: the search finds both.
      const isMiddle = queens[0] === n - 1 - queens[0];
      if (!isMiddle) boards.push(mirror(board));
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

  for (let column = 0; column < n / 2; column++) {
    const queen = 1 << column;
    queens.push(column);
    search(queen, queen << 1, queen >> 1);
    queens.pop();
  }
  return boards;
}
