// 51. N-Queens: flag arrays
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const columns = new Map<number, number>();
  const diagonals = new Map<number, number>();
  const antiDiagonals = new Map<number, number>();

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function setFlags(row: number, column: number, flag: number): void {
    columns.set(column, flag);
    diagonals.set(row - column + n - 1, flag);
    antiDiagonals.set(row + column, flag);
  }

  function search(row: number): void {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      if (columns.get(column) || diagonals.get(row - column + n - 1) || antiDiagonals.get(row + column)) continue;

      setFlags(row, column, 1);
      queens.push(column);
      search(row + 1);
      queens.pop();
      setFlags(row, column, 0);
    }
  }

  search(0);
  return boards;
}
