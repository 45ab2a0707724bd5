// 52. N-Queens II: bitmask
// Bit c of each mask means "column c of this row is attacked", so one expression finds all the
// free squares, and the loop never looks at an attacked one.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;

  const squares = Array.from({ length: n }, (_, i) => 1 << i);

  function lowestBit(mask) {
    return mask & -mask;
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) return 1;

    let count = 0;

    const free = allColumns & ~(columns | diagonals | antiDiagonals);
    for (const queen of squares.filter((bit) => bit & free)) {
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  return search(0, 0, 0);
}
