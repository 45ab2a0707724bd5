// 52. N-Queens II: flag arrays
// The lines' names are small integers, so they can index an array and need no hashing.
// Time O(n * n!), space O(n).
function totalNQueens(n) {
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  const queens = [];

  function clashes(row, column) {
    return queens.some((c, r) => c === column || Math.abs(c - column) === row - r);
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const d = row - column + n - 1;
      const a = row + column;
      if (clashes(row, column)) continue;

      columns[column] = diagonals[d] = antiDiagonals[a] = 1;
      queens.push(column);
      count += search(row + 1);
      queens.pop();
      columns[column] = diagonals[d] = antiDiagonals[a] = 0;
    }
    return count;
  }

  return search(0);
}
