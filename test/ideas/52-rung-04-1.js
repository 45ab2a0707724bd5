// 52. N-Queens II: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) return 1;

    return columnBits.reduce(
      (ways, queen) =>
        queen & (columns | diagonals | antiDiagonals)
          ? ways
          : ways + search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1),
      0,
    );
  }

  return search(0, 0, 0);
}
