// 52. N-Queens II: set-based
function totalNQueens(n) {
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  function isTaken(row, column) {
    if (columns.has(column)) return true;
    for (let up = 1; up <= row; up++) {
      if (diagonals.has(`${row - up},${column - up}`)) return true;
      if (antiDiagonals.has(`${row - up},${column + up}`)) return true;
    }
    return false;
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (isTaken(row, column)) continue;

      const square = `${row},${column}`;
      columns.add(column);
      diagonals.add(square);
      antiDiagonals.add(square);
      count += search(row + 1);
      columns.delete(column);
      diagonals.delete(square);
      antiDiagonals.delete(square);
    }
    return count;
  }

  return search(0);
}
