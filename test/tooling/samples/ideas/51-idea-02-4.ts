// 51. N-Queens: set-based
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
      const diagonal = row - column;
      const antiDiagonal = row + column;
      if (columns.has(column)) continue;
      if (queens.some((c, r) => r - c === diagonal || r + c === antiDiagonal)) continue;

      columns.add(column);
      queens.push(column);
      search(row + 1);
      queens.pop();
      columns.delete(column);
    }
  }

  search(0);
  return boards;
}
