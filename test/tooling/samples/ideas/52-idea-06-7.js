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

  const startingAt = (column) => search(2 ** column, 2 ** (column + 1), Math.floor(2 ** (column - 1)));

  let total = 0;
  for (let left = 0, right = n - 1; left <= right; left++, right--) {
    const found = startingAt(left);
    console.log(`columns ${left} and ${right}: ${found}`);
    total += found + found;
  }
  if (n % 2) total -= startingAt((n - 1) / 2);
  return total;
}
