// 51. N-Queens: bitmask
// Bit c of each mask means "column c of this row is attacked", so one expression finds all the
// free squares, and the loop never looks at an attacked one.
// Time O(n!), space O(n), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n) {
  const boards = []
  const queens = [] // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column)
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow))
      return
    }

    let free = ~(columns | diagonals | antiDiagonals) & allColumns
    while (free !== 0) {
      const queen = free & (~free + 1)
      free &= ~queen
      queens.push(Math.log2(queen)) // the bit's position
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1)
      queens.pop()
    }
  }

  search(0, 0, 0)
  return boards
}
