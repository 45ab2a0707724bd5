// 51. N-Queens: eightfold symmetry
// Each edge of the board has one queen; her "gap" is her distance from the nearest corner. Any
// solution can be turned and mirrored so that the top queen is on the left and has the smallest
// gap. Search only those boards, and add the images of each.
// Time O(n!), space O(n^2), plus O(n) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number): string[][] {
  if (n === 1) return [["Q"]]; // the only board whose top queen must stand in the centre

  const boards: string[][] = [];
  const queens: number[] = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;
  const last = n - 1;

  function drawRow(column: number): string {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  // Only n different rows exist, so each is drawn once, and all the boards share them.
  const rows = Array.from({ length: n }, (_, column) => drawRow(column));

  // Promises a square to a queen: her row may use no other, and no row may use one she attacks.
  function reserve(allowed: Int32Array, queenRow: number, column: number): Int32Array {
    const queen = 1 << column;
    return allowed.map((squares, row) => {
      const distance = Math.abs(row - queenRow);
      const attacked = queen | (queen << distance) | (queen >> distance);
      return squares & (row === queenRow ? queen : ~attacked);
    });
  }

  function rotate(board: number[]): number[] {
    const rotated = [...board];
    board.forEach((column, row) => (rotated[column] = last - row));
    return rotated;
  }

  // Dictionary order: the first row in which two boards differ decides.
  function compare(a: number[], b: number[]): number {
    const row = a.findIndex((column, i) => column !== b[i]);
    return row === -1 ? 0 : a[row] - b[row];
  }

  function addImages(): void {
    const turns = [queens];
    // Some boards come back to themselves in fewer than four turns. None is its own mirror image.
    for (let next = rotate(queens); compare(next, queens) !== 0; next = rotate(next)) {
      turns.push(next);
    }
    const images = [...turns, ...turns.map((board) => board.map((column) => last - column))];
    // When gaps tie, the search meets a family more than once: only its first board adds it.
    if (images.some((image) => compare(image, queens) < 0)) return;
    for (const image of images) boards.push(image.map((column) => rows[column]));
  }

  function search(
    allowed: Int32Array,
    row: number,
    columns: number,
    diagonals: number,
    antiDiagonals: number,
  ): void {
    if (row === n) {
      addImages();
      return;
    }

    let free = allowed[row] & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      // One row down, a diagonal attack has moved one column sideways.
      const nextDiagonals = (diagonals | queen) << 1;
      const nextAntiDiagonals = (antiDiagonals | queen) >> 1;
      queens.push(31 - Math.clz32(queen)); // the bit's position
      search(allowed, row + 1, columns | queen, nextDiagonals, nextAntiDiagonals);
      queens.pop();
    }
  }

  function searchWithin(allowed: Int32Array): void {
    if (!allowed.includes(0)) search(allowed, 0, 0, 0, 0);
  }

  const anywhere = new Int32Array(n).fill(allColumns);

  // A corner queen is on two edges, which always tie. Row 1 and column 1 settle it: of a board and
  // its reflection in the long diagonal, keep the one where row 1's queen is nearer the corner.
  for (let column = 2; column < n; column++) {
    const topTwo = reserve(reserve(anywhere, 0, 0), 1, column);
    for (let row = column + 1; row < n; row++) searchWithin(reserve(topTwo, row, 1));
  }

  for (let gap = 1; gap < last - gap; gap++) {
    const top = reserve(anywhere, 0, gap);
    top[last] &= (allColumns << gap) & (allColumns >> gap); // no smaller gap at the bottom
    for (let leftRow = gap; leftRow <= last - gap; leftRow++) {
      for (let rightRow = gap; rightRow <= last - gap; rightRow++) {
        searchWithin(reserve(reserve(top, leftRow, 0), rightRow, last));
      }
    }
  }
  return boards;
}
