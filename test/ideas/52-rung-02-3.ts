// 52. N-Queens II: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n).
function totalNQueens(n: number): number {
  const columns = new Set<number>();
  const diagonals = new Set<number>();
  const antiDiagonals = new Set<number>();

  const queens: number[] = [];

  function clashes(row: number, column: number): boolean {
    return queens.some((c, r) => c === column || Math.abs(c - column) === row - r);
  }

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (clashes(row, column)) continue;

      columns.add(column);
      diagonals.add(row - column);
      antiDiagonals.add(row + column);
      queens.push(column);
      count += search(row + 1);
      queens.pop();
      columns.delete(column);
      diagonals.delete(row - column);
      antiDiagonals.delete(row + column);
    }
    return count;
  }

  return search(0);
}
