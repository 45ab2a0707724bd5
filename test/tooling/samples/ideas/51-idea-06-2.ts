// 51. N-Queens: bitmask with mirror symmetry
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function mirror(board: string[]): string[] {
    return queens.map((column) => board[queens.indexOf(n - 1 - column)]);
  }

  function search(columns: number, diagonals: number, antiDiagonals: number): void {
    if (columns === allColumns) {
      if (queens[0] >= n / 2) return;
      const board = queens.map(drawRow);
      boards.push(board);
      if (queens[0] !== n - 1 - queens[0]) boards.push(mirror(board));
      return;
    }

    let free = allColumns & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      queens.push(31 - Math.clz32(queen)); // the bit's position
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
