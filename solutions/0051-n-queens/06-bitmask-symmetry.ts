// 51. N-Queens: bitmask with mirror symmetry
// The mirror image of a solution is a solution, so search only the left half of the first row.
// Time O(n!), space O(n), plus O(n) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  // Only n different rows exist, so every board shares these strings.
  const rows = Array.from({ length: n }, (_, i) => ".".repeat(i) + "Q" + ".".repeat(n - 1 - i));
  const allColumns = (1 << n) - 1;
  const middleColumn = 1 << (n >> 1);
  const leftHalf = middleColumn - 1;

  function search(
    columns: number,
    diagonals: number,
    antiDiagonals: number,
    allowed: number,
  ): void {
    if (columns === allColumns) {
      boards.push(queens.map((column) => rows[column]));
      // A board that starts in the middle mirrors to another that does: the search finds both.
      if (2 * queens[0] < n - 1) boards.push(queens.map((column) => rows[n - 1 - column]));
      return;
    }

    let free = allowed & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      queens.push(31 - Math.clz32(queen)); // the bit's position
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1, allColumns);
      queens.pop();
    }
  }

  search(0, 0, 0, leftHalf);
  if (n % 2 === 1) search(0, 0, 0, middleColumn);
  return boards;
}
