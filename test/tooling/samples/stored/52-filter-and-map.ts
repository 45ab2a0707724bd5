// 52. N-Queens II: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function sum(counts: number[]): number {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1;

    const attacked = columns | diagonals | antiDiagonals;
    const freeSquares = columnBits.filter((queen) => (queen & attacked) === 0);
    const counts = freeSquares.map((queen) =>
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1),
    );
    return sum(counts);
  }

  return search(0, 0, 0);
}
