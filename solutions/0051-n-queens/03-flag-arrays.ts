// 51. N-Queens: flag arrays
// The lines' names are small integers, so they can index an array and need no hashing. In the
// same way, a queen's column indexes a table of drawn rows.
// Time O(n * n!), space O(n^2), plus O(n) for each board.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  // Only n different rows exist, so each is drawn once, and all the boards share them.
  const rows = Array.from({ length: n }, (_, column) => drawRow(column));

  function search(row: number): void {
    if (row === n) {
      boards.push(queens.map((column) => rows[column]));
      return;
    }

    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n - 1; // shifted, so that no index is negative
      const antiDiagonal = row + column;
      if (columns[column] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) continue;

      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = 1;
      queens.push(column);
      search(row + 1);
      queens.pop();
      columns[column] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = 0;
    }
  }

  search(0);
  return boards;
}
