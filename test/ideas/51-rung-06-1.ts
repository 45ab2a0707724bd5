// 51. N-Queens: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(columns: number, diagonals: number, antiDiagonals: number): void {
    if (columns === allColumns) {
      const board = queens.map(drawRow);
      boards.push(board);
      if (2 * queens[0] + 1 !== n)
        boards.push(board.map((line) => line.split("").reverse().join("")));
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

  for (let first = Math.ceil(n / 2) - 1; first >= 0; first--) {
    const queen = 1 << first;
    queens.push(first);
    search(queen, queen << 1, queen >> 1);
    queens.pop();
  }
  return boards;
}
