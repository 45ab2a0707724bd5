// 51. N-Queens: naive array
// Place one queen a row, and test each square by scanning the queens above it.
// Time O(n^2 * n!), space O(n), plus O(n^2) for each board.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen

  function isAttacked(row: number, column: number): boolean {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(row: number): void {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      if (isAttacked(row, column)) continue;

      queens.push(column);
      search(row + 1);
      queens.pop();
    }
  }

  search(0);
  return boards;
}
