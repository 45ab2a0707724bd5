// 52. N-Queens II: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone.
// Time O(n * n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1;

    let count = 0;
    const attacked = columns | diagonals | antiDiagonals;
    for (let column = 0; column < n; column++) {
      const queen = 1 << column;
      if (attacked & queen) continue;

      // One row down, a diagonal attack has moved one column sideways.
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  return search(0, 0, 0);
}
