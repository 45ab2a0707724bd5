// 51. N-Queens: set-based
// Name every line of attack and remember the taken ones, so a square costs three lookups.
// Time O(n * n!), space O(n), plus O(n^2) for each board.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const columns = new Set<number>();
  const diagonals = new Set<number>();
  const antiDiagonals = new Set<number>();

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(row: number): void {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      // TODO: Name this square's diagonal and anti-diagonal. Skip it if any of its three lines
      // is taken.

      // TODO: Mark its three lines as taken.
      queens.push(column);
      search(row + 1);
      queens.pop();
      // TODO: Free them again.
    }
  }

  search(0);
  return boards;
}
