// 52. N-Queens II: flag arrays
// The lines' names are small integers, so they can index an array and need no hashing.
// Time O(n * n!), space O(n).
function totalNQueens(n) {
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const d = row - column + n - 1;
      const a = row + column;
      if (columns.has(column) || diagonals.has(d) || antiDiagonals.has(a)) continue;

      columns.add(column);
      diagonals.add(d);
      antiDiagonals.add(a);
      count += search(row + 1);
      columns.delete(column);
      diagonals.delete(d);
      antiDiagonals.delete(a);
    }
    return count;
  }

  return search(0);
}
