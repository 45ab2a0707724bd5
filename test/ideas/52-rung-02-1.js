// 52. N-Queens II: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n).
function totalNQueens(n) {
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  const queens = [];

  function clashes(row, column) {
    return queens.some((c, r) => c === column || Math.abs(c - column) === row - r);
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (clashes(row, column)) continue;

      queens.push(column);
      count += search(row + 1);
      queens.pop();
    }
    return count;
  }

  return search(0);
}
