// 52. N-Queens II: bitmask
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1;

    let count = 0;
    const attacked = columns | diagonals | antiDiagonals;
    let free = allColumns;
    while (free !== 0) {
      const queen = free & -free;
      free ^= queen;
      if (queen & attacked) continue;
      // One row down, a diagonal attack has moved one column sideways.
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  return search(0, 0, 0);
}
