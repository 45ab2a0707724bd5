// 52. N-Queens II: eightfold symmetry
// Each edge of the board has one queen; her "gap" is her distance from the nearest corner. Any
// solution can be turned and mirrored so that the top queen is on the left and has the smallest
// gap. Search only those boards, and let each stand for its images.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  if (n === 1) return 1; // the only board whose top queen must stand in the centre

  const allColumns = (1 << n) - 1;
  const last = n - 1;
  const allowedInRow = new Int32Array(n);
  let tiedEdges = 0; // how many of the top, left and right queens have the smallest gap
  let tiedColumns = 0; // where the bottom queen has it too

  // Promise a square to a queen: her row may use no other, and no row may use one she attacks.
  function reserve(queenRow: number, column: number): void {
    const queen = 1 << column;
    for (let row = 0; row < n; row++) {
      const distance = Math.abs(row - queenRow);
      const attacked = queen | (queen << distance) | (queen >> distance);
      allowedInRow[row] &= row === queenRow ? queen : ~attacked;
    }
  }

  // Counts in thirds of a board, so that the weight 8 / 3 stays a whole number.
  function search(
    row: number,
    columns: number,
    diagonals: number,
    antiDiagonals: number,
    queenAbove: number,
  ): number {
    if (row === n) {
      // Each tied edge can be turned to the top, so that many of the eight images are searched.
      const ties = tiedEdges + (queenAbove & tiedColumns ? 1 : 0);
      return (3 * 8) / ties;
    }

    let count = 0;
    let free = allowedInRow[row] & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      // One row down, a diagonal attack has moved one column sideways.
      count += search(
        row + 1,
        columns | queen,
        (diagonals | queen) << 1,
        (antiDiagonals | queen) >> 1,
        queen,
      );
    }
    return count;
  }

  function searchFromCorner(secondRowColumn: number, secondColumnRow: number): number {
    allowedInRow.fill(allColumns);
    reserve(0, 0);
    reserve(1, secondRowColumn);
    reserve(secondColumnRow, 1);
    tiedEdges = 1;
    tiedColumns = 0;
    return allowedInRow.includes(0) ? 0 : search(0, 0, 0, 0, 0);
  }

  function searchFromEdges(gap: number, leftRow: number, rightRow: number): number {
    allowedInRow.fill(allColumns);
    reserve(0, gap);
    reserve(leftRow, 0);
    reserve(rightRow, last);
    allowedInRow[last] &= (allColumns << gap) & (allColumns >> gap);
    tiedEdges = [gap, leftRow, rightRow].filter((at) => at === gap || at === last - gap).length;
    tiedColumns = (1 << gap) | (1 << (last - gap));
    return allowedInRow.includes(0) ? 0 : search(0, 0, 0, 0, 0);
  }

  let thirds = 0;
  // A corner queen is on two edges, which always tie. Row 1 and column 1 settle it: of a board and
  // its reflection in the long diagonal, keep the one where row 1's queen is nearer the corner.
  for (let column = 2; column < n; column++) {
    for (let row = column + 1; row < n; row++) thirds += searchFromCorner(column, row);
  }
  for (let gap = 1; gap < last - gap; gap++) {
    for (let leftRow = gap; leftRow <= last - gap; leftRow++) {
      for (let rightRow = gap; rightRow <= last - gap; rightRow++) {
        thirds += searchFromEdges(gap, leftRow, rightRow);
      }
    }
  }
  return thirds / 3;
}
