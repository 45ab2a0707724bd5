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
    if (columns === allColumns) return [[]];

    const attacked = columns | diagonals | antiDiagonals;
    const freeSquares = columnBits.filter((queen) => (queen & attacked) === 0);
    return freeSquares.flatMap((queen) => {
      const below = search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      return below.map((rows) => [drawRow(queen), ...rows]);
    });
  }

  return search(0, 0, 0);
}
