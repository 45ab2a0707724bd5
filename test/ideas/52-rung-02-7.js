// 52. N-Queens II: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n).
function totalNQueens(n) {
  const squares = new Set();

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      let seen = false;
      for (let up = 1; up <= row && !seen; up++) {
        seen = [-up, 0, up].some((side) => squares.has(`${row - up},${column + side}`));
      }
      if (seen) continue;

      squares.add(`${row},${column}`);
      count += search(row + 1);
      squares.delete(`${row},${column}`);
    }
    return count;
  }

  return search(0);
}
