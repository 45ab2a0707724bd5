// 52. N-Queens II: bitmask with mirror symmetry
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

  let left = 0;
  for (let column = 0; column < Math.floor(n / 2); column++) {
    const queen = 1 << column;
    left += search(queen, queen << 1, queen >> 1);
  }
  const middle = search(0, 0, 0) - 2 * left;
  return 2 * left + middle;
}
