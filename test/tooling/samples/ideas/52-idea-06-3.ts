// 52. N-Queens II: bitmask with mirror symmetry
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

  const byColumn = new Map<number, number>();
  let total = 0;
  for (let column = 0; column < n; column++) {
    const key = Math.min(column, n - 1 - column);
    if (!byColumn.has(key)) {
      const queen = 1 << column;
      byColumn.set(key, search(queen, queen << 1, queen >> 1));
    }
    total += byColumn.get(key);
  }
  return total;
}
