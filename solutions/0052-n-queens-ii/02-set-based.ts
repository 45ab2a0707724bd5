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
      const diagonal = row - column; // the same all the way down and to the right
      const antiDiagonal = row + column; // the same all the way down and to the left
      if (columns.has(column) || diagonals.has(diagonal) || antiDiagonals.has(antiDiagonal)) {
        continue;
      }

      columns.add(column);
      diagonals.add(diagonal);
      antiDiagonals.add(antiDiagonal);
      count += search(row + 1);
      columns.delete(column);
      diagonals.delete(diagonal);
      antiDiagonals.delete(antiDiagonal);
    }
    return count;
  }

  return search(0);
}
