// 52. N-Queens II: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;

  function search(columns, diagonals, antiDiagonals) {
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
  const byColumn = Array.from({ length: n }, (_, column) => {
    const queen = 1 << column;
    return search(queen, queen << 1, queen >> 1);
  });
  for (let column = 0; column < n / 2; column++) {
    total += column === n - 1 - column ? byColumn[column] : 2 * byColumn[column];
  }
  return total;
}
