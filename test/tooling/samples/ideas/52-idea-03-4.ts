// 52. N-Queens II: flag arrays
function totalNQueens(n: number): number {
  const columns = new Uint8Array(n);
  const diagonals = new Set<number>();
  const antiDiagonals = new Set<number>();

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n - 1;
      const antiDiagonal = row + column;
      if (columns[column] || diagonals.has(diagonal) || antiDiagonals.has(antiDiagonal)) continue;

      columns[column] = 1;
      diagonals.add(diagonal);
      antiDiagonals.add(antiDiagonal);
      count += search(row + 1);
      columns[column] = 0;
      diagonals.delete(diagonal);
      antiDiagonals.delete(antiDiagonal);
    }
    return count;
  }

  return search(0);
}
