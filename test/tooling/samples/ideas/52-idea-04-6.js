// 52. N-Queens II: functional bitmask
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function sum(counts) {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  function search(columns, row) {
    if (columns === allColumns) return 1;

    const counts = columnBits
      .filter((queen, column) => !(columns & queen) && !diagonals[row - column + n - 1] && !antiDiagonals[row + column])
      .map((queen) => {
        const column = Math.log2(queen);
        diagonals[row - column + n - 1] = antiDiagonals[row + column] = 1;
        const found = search(columns | queen, row + 1);
        diagonals[row - column + n - 1] = antiDiagonals[row + column] = 0;
        return found;
      });
    return sum(counts);
  }

  return search(0, 0);
}
