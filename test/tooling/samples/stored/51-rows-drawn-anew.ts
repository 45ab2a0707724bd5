// 51. N-Queens: bitmask
// Bit c of each mask means "column c of this row is attacked", so one expression finds all the
// free squares, and the loop never looks at an attacked one.
// Time O(n!), space O(n), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(columns: number, diagonals: number, antiDiagonals: number): void {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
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
