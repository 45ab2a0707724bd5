// 52. N-Queens II: set-based
function totalNQueens(n) {
  const columns = new Set();

  function onDiagonal(row, column) {
    let distance = row;
    for (const other of columns) {
      if (Math.abs(other - column) === distance) return true;
      distance--;
    }
    return false;
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (columns.has(column) || onDiagonal(row, column)) continue;

      columns.add(column);
      count += search(row + 1);
      columns.delete(column);
    }
    return count;
  }

  return search(0);
}
