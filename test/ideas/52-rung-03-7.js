function totalNQueens(n) {
  const columns = [];
  const diagonals = [];
  const antiDiagonals = [];

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const d = row - column + n - 1;
      const a = row + column;
      if (columns.includes(column) || diagonals.includes(d) || antiDiagonals.includes(a)) continue;

      columns.push(column);
      diagonals.push(d);
      antiDiagonals.push(a);
      count += search(row + 1);
      columns.pop();
      diagonals.pop();
      antiDiagonals.pop();
    }
    return count;
  }

  return search(0);
}
