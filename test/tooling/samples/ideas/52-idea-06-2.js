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

  let total = 0;
  for (let column = 0; column < n / 2; column++) {
    const queen = 1 << column;
    const mirror = 1 << (n - 1 - column);
    const found = search(queen, queen << 1, queen >> 1);
    total += queen === mirror ? found : found + search(mirror, mirror << 1, mirror >> 1);
  }
  return total;
}
