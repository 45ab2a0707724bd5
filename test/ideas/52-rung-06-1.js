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
  const startAt = (column) => {
    const queen = 1 << column;
    return search(queen, queen << 1, queen >> 1);
  };
  const half = n >> 1;
  for (let c = 0; c < half; c++) total += startAt(c);
  total <<= 1;
  if (n & 1) total += startAt(half);
  return total;
}
