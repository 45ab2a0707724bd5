// 52. N-Queens II: flag arrays
function totalNQueens(n) {
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n - 1;
      const antiDiagonal = row + column;
      if (columns.includes(column + 1)) continue;
      if (diagonals.includes(diagonal + 1) || antiDiagonals.includes(antiDiagonal + 1)) continue;

      columns[row] = column + 1;
      diagonals[row] = diagonal + 1;
      antiDiagonals[row] = antiDiagonal + 1;
      count += search(row + 1);
      columns[row] = diagonals[row] = antiDiagonals[row] = 0;
    }
    return count;
  }

  return search(0);
}
