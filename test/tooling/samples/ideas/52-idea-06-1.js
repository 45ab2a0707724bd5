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

  if (n === 1) return 1;

  const half = Math.floor(n / 2);
  let total = _.sum(_.times(half, (column) => search(1 << column, 2 << column, (1 << column) >> 1)));
  if (n % 2 === 1) {
    const middle = 1 << half;
    for (let column = 0; column < half - 1; column++) {
      const queen = 1 << column;
      total += search(middle | queen, ((middle << 1) | queen) << 1, ((middle >> 1) | queen) >> 1);
    }
  }
  return total << 1;
}
