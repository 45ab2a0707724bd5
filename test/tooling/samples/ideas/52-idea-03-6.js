// 52. N-Queens II: flag arrays
function totalNQueens(n) {
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(n * n);
  const antiDiagonals = new Uint8Array(n * n);

  function mark(row, column, by) {
    columns[column] += by;
    for (let step = 1; row + step < n; step++) {
      if (column + step < n) diagonals[(row + step) * n + column + step] += by;
      if (column - step >= 0) antiDiagonals[(row + step) * n + column - step] += by;
    }
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const index = row * n + column;
      if (columns[column] || diagonals[index] || antiDiagonals[index]) continue;

      mark(row, column, 1);
      count += search(row + 1);
      mark(row, column, -1);
    }
    return count;
  }

  return search(0);
}
