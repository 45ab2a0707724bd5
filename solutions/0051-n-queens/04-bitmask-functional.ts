// 51. N-Queens: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// they need no undo. Only `queens`, which is there to write the boards down, is still shared.
// Time O(n * n!), space O(n^2), plus O(n) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  // Only n different rows exist, so each is drawn once, and all the boards share them.
  const rows = Array.from({ length: n }, (_, column) => drawRow(column));

  function search(columns: number, diagonals: number, antiDiagonals: number): void {
    if (columns === allColumns) {
      boards.push(queens.map((column) => rows[column]));
      return;
    }

    const attacked = columns | diagonals | antiDiagonals;
    for (let column = 0; column < n; column++) {
      const queen = 1 << column;
      if (attacked & queen) continue;

      queens.push(column);
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
