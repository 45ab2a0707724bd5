// 52. N-Queens II: flag arrays
// The lines' names are small integers, so they can index an array and need no hashing.
// Time O(n * n!), space O(n).
function totalNQueens(n: number): number {
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n - 1; // shifted, so that no index is negative
      const antiDiagonal = row + column;
      if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) continue;

      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = 1;
      count += search(row + 1);
      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = 0;
    }
    return count;
  }

  return search(0);
}
