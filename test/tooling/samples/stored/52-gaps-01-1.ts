// 52. N-Queens II: naive array
// Place one queen a row, and test each square by scanning the queens above it.
// Time O(n^2 * n!), space O(n).
function totalNQueens(n: number): number {
  const queens: number[] = []; // queens[row] is the column of that row's queen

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
      if (isAttacked(row, column)) continue;

      // TODO: Put a queen on this square, count the boards that follow from her, and take her
      // off again.
    }
    return count;
  }

  return search(0);
}
