// 51. N-Queens: functional bitmask
// Bit c of each mask means "column c of this row is attacked". The masks are passed by value, so
// nothing is undone. One row down, a diagonal attack has moved one column sideways: a shift.
// Time O(n * n!), space O(n^2), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function drawRow(queen) {
    return columnBits.map((bit) => (bit === queen ? "Q" : ".")).join("");
  }

  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  function search(row) {
    if (row === n) return [[]];

    const boards = [];
    for (let column = 0; column < n; column++) {
      if (columns.has(column) || diagonals.has(row - column) || antiDiagonals.has(row + column))
        continue;
      columns.add(column);
      diagonals.add(row - column);
      antiDiagonals.add(row + column);
      for (const rest of search(row + 1)) boards.push([drawRow(columnBits[column]), ...rest]);
      columns.delete(column);
      diagonals.delete(row - column);
      antiDiagonals.delete(row + column);
    }
    return boards;
  }

  return search(0);
}
