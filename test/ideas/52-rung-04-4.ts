// 52. N-Queens II: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  let columns = 0;
  let diagonals = 0;
  let antiDiagonals = 0;

  function search(row: number): number {
    if (columns === allColumns) return 1;

    let count = 0;
    for (const queen of columnBits) {
      const d = queen << (n - 1 - row);
      const a = queen << row;
      if (columns & queen || diagonals & d || antiDiagonals & a) continue;
      columns |= queen;
      diagonals |= d;
      antiDiagonals |= a;
      count += search(row + 1);
      columns ^= queen;
      diagonals ^= d;
      antiDiagonals ^= a;
    }
    return count;
  }

  return search(0);
}
