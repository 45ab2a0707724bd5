// 52. N-Queens II: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n).
function totalNQueens(n: number): number {
  const columns = new Set<number>();
  const diagonals = new Set<number>();
  const antiDiagonals = new Set<number>();

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      // TODO: Name this square's diagonal and anti-diagonal. Skip it if any of its three lines
      // is taken.

      // TODO: Mark its three lines as taken.
      count += search(row + 1);
      // TODO: Free them again.
    }
    return count;
  }

  return search(0);
}
