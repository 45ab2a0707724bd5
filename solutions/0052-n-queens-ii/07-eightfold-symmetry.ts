// 52. N-Queens II: eightfold symmetry
// Each edge of the board has one queen; her "gap" is her distance from the nearest corner. Any
// solution can be turned and mirrored so that the top queen is on the left and has the smallest
// gap. Search only those boards, and let each stand for its images.
// Time O(n!), space O(n). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number): number {
  if (n === 1) return 1; // the only board whose top queen must stand in the centre

  const allColumns = (1 << n) - 1;
  const last = n - 1;

  // Promises a square to a queen: her row may use no other, and no row may use one she attacks.
  function reserve(allowed: Int32Array, queenRow: number, column: number): Int32Array {
    const queen = 1 << column;
    return allowed.map((squares, row) => {
      const distance = Math.abs(row - queenRow);
      const attacked = queen | (queen << distance) | (queen >> distance);
      return squares & (row === queenRow ? queen : ~attacked);
    });
  }

  function search(
    allowed: Int32Array,
    row: number,
    columns: number,
    diagonals: number,
    antiDiagonals: number,
  ): number {
    if (row === n) return 1;

    let count = 0;
    let free = allowed[row] & ~(columns | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // the lowest set bit
      free ^= queen;
      // One row down, a diagonal attack has moved one column sideways.
      const nextDiagonals = (diagonals | queen) << 1;
      const nextAntiDiagonals = (antiDiagonals | queen) >> 1;
      count += search(allowed, row + 1, columns | queen, nextDiagonals, nextAntiDiagonals);
    }
    return count;
  }

  function countWithin(allowed: Int32Array): number {
    return allowed.includes(0) ? 0 : search(allowed, 0, 0, 0, 0);
  }

  const anywhere = new Int32Array(n).fill(allColumns);

  // A corner queen is on two edges, which always tie. Row 1 and column 1 settle it: of a board and
  // its reflection in the long diagonal, keep the one where row 1's queen is nearer the corner.
  let inCorner = 0;
  for (let column = 2; column < n; column++) {
    const topTwo = reserve(reserve(anywhere, 0, 0), 1, column);
    for (let row = column + 1; row < n; row++) inCorner += countWithin(reserve(topTwo, row, 1));
  }

  const found = [0, 0, 0, 0, 0]; // found[k]: the boards on which k edges have the smallest gap
  for (let gap = 1; gap < last - gap; gap++) {
    const top = reserve(anywhere, 0, gap);
    const widerGaps = (allColumns << (gap + 1)) & (allColumns >> (gap + 1));
    for (let leftRow = gap; leftRow <= last - gap; leftRow++) {
      for (let rightRow = gap; rightRow <= last - gap; rightRow++) {
        const edges = reserve(reserve(top, leftRow, 0), rightRow, last);
        const ties = 1 + [leftRow, rightRow].filter((at) => at === gap || at === last - gap).length;
        // The bottom queen has a wider gap, or she ties too, opposite the top queen.
        found[ties] += countWithin(edges.with(last, edges[last] & widerGaps));
        found[ties + 1] += countWithin(reserve(edges, last, last - gap));
      }
    }
  }

  // Any of k tied edges can be turned to the top, so k in every 8 such solutions were found.
  return 8 * inCorner + 8 * found[1] + (8 * found[2]) / 2 + (8 * found[3]) / 3 + (8 * found[4]) / 4;
}
