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

  function clashes(row: number, column: number): boolean {
    return queens.some((c, r) => c === column || Math.abs(c - column) === row - r);
  }

  function search(row: number): void {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      if (columns.has(column) || diagonals.has(row - column) || antiDiagonals.has(row + column))
        continue;
      if (clashes(row, column)) continue;

      queens.push(column);
      search(row + 1);
      queens.pop();
    }
  }

  search(0);
  return boards;
}
