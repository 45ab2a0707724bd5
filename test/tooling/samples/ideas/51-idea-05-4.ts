// 51. N-Queens: bitmask
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function* setBits(mask: number): Generator<number> {
    for (let bit = 1; bit <= allColumns; bit *= 2) {
      if (mask & bit) yield bit;
    }
  }

  function search(columns: number, diagonals: number, antiDiagonals: number): void {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
      return;
    }

    const free = allColumns & ~(columns | diagonals | antiDiagonals);
    for (const queen of setBits(free)) {
      queens.push(31 - Math.clz32(queen));
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
