// 52. N-Queens II: bitmask
// Bit c of each mask means "column c of this row is attacked", so one expression finds all the
// free squares, and the loop never looks at an attacked one.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1;

    let count = 0;

    let free = allColumns;
    while (free !== 0) {
      const queen = free & -free;
      free ^= queen;
      if (queen & (columns | diagonals | antiDiagonals)) continue;
      // One row down, a diagonal attack has moved one column sideways.
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  return search(0, 0, 0);
}
