// 52. N-Queens II: bitmask
// Bit c of each mask means "column c of this row is attacked", so one expression finds all the
// free squares, and the loop never looks at an attacked one.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1;

    const tryEach = (options: number): number => {
      if (options === 0) return 0;
      const queen = -options & options;
      return (
        search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1) +
        tryEach(options - queen)
      );
    };
    return tryEach(allColumns & ~(columns | diagonals | antiDiagonals));
  }

  return search(0, 0, 0);
}
