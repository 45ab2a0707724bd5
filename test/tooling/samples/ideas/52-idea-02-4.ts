// 52. N-Queens II: set-based
function totalNQueens(n: number): number {
  const queens: number[] = [];
  const columns = new Set<number>();
  const diagonals = new Set<number>();
  const antiDiagonals = new Set<number>();

  function isAttacked(row: number, column: number): boolean {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const diagonal = row - column;
      const antiDiagonal = row + column;
      if (isAttacked(row, column)) continue;

      queens[row] = column;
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
