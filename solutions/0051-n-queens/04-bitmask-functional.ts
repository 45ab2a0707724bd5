// 51. N-Queens: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function drawRow(queen: number): string {
    return columnBits.map((bit) => (bit === queen ? "Q" : ".")).join("");
  }

  // Returns every way to fill the remaining rows. A full board has one: add no rows.
  function search(columns: number, diagonals: number, antiDiagonals: number): string[][] {
    return columns === allColumns
      ? [[]]
      : columnBits
          .filter((queen) => (queen & (columns | diagonals | antiDiagonals)) === 0)
          .flatMap((queen) =>
            search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1).map(
              (rowsBelow) => [drawRow(queen), ...rowsBelow],
            ),
          );
  }

  return search(0, 0, 0);
}
