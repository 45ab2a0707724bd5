// 52. N-Queens II: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;
  const middleColumn = 1 << (n >> 1);
  const leftHalf = middleColumn - 1;

  function search(
    columns: number,
    diagonals: number,
    antiDiagonals: number,
    allowed: number,
  ): number {
    if (columns === allColumns) return 1;

    let count = 0;
    let free = allowed & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      // One row down, a diagonal attack has moved one column sideways.
      count += search(
        columns | queen,
        (diagonals | queen) << 1,
        (antiDiagonals | queen) >> 1,
        allColumns,
      );
    }
    return count;
  }

  const fromLeft = search(0, 0, 0, leftHalf);
  // A board that starts in the middle mirrors to another that does: the search finds both.
  const fromMiddle = n % 2 === 1 ? search(0, 0, 0, middleColumn) : 0;
  return 2 * fromLeft + fromMiddle;
}
