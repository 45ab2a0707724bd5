// 52. N-Queens II: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n).
function totalNQueens(n) {
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  function toggle([set, name]) {
    if (!set.delete(name)) set.add(name);
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const lines = [
        [columns, column],
        [diagonals, column - row],
        [antiDiagonals, column + row],
      ];
      if (!lines.every(([set, name]) => !set.has(name))) continue;

      lines.forEach(toggle);
      count += search(row + 1);
      lines.forEach(toggle);
    }
    return count;
  }

  return search(0);
}
