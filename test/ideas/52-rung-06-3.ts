// 52. N-Queens II: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1;

    let count = 0;
    let free = allColumns & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      // One row down, a diagonal attack has moved one column sideways.
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  let total = 0;
  for (let near = 0, far = n - 1; far >= near; near++, far--) {
    const queen = 2 ** far;
    const boards = search(queen, queen << 1, queen >> 1);
    total += boards;
    if (far !== near) total += boards;
  }
  return total;
}
