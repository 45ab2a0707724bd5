function totalNQueens(n: number): number {
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const d = row - column + n - 1;
      const a = row + column;
      let taken = false;
      for (let r = 0; r < row; r++) {
        if (columns[r] === column || diagonals[r] === d || antiDiagonals[r] === a) {
          taken = true;
          break;
        }
      }
      if (taken) continue;

      columns[row] = column;
      diagonals[row] = d;
      antiDiagonals[row] = a;
      count += search(row + 1);
      columns[row] = diagonals[row] = antiDiagonals[row] = 0;
    }
    return count;
  }

  return search(0);
}
