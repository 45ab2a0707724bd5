// 52. N-Queens II: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function sum(counts) {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n);
  const antiDiagonals = new Uint8Array(2 * n);

  function search(row) {
    if (row === n) return 1;
    const free = [...columnBits.keys()].filter(
      (c) => !columns[c] && !diagonals[row - c + n] && !antiDiagonals[row + c],
    );
    return sum(
      free.map((c) => {
        columns[c] = diagonals[row - c + n] = antiDiagonals[row + c] = 1;
        const found = search(row + 1);
        columns[c] = diagonals[row - c + n] = antiDiagonals[row + c] = 0;
        return found;
      }),
    );
  }

  return search(0);
}
