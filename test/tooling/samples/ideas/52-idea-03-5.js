// 52. N-Queens II: flag arrays
function totalNQueens(n) {
  const columns = new Uint8Array(n);
  const diagonals = new Uint8Array(2 * n - 1);
  const antiDiagonals = new Uint8Array(2 * n - 1);

  function bump(lines, index, by) {
    if (index < 0 || index >= lines.length) throw new RangeError("index " + index);
    lines[index] += by;
  }

  function mark(row, column, by) {
    bump(columns, column, by);
    bump(diagonals, n - 1 - row + column, by);
    bump(antiDiagonals, row + column, by);
  }

  function search(row, last) {
    if (row > 0) {
      const above = row - 1;
      if (Math.max(columns[last], diagonals[n - 1 - above + last], antiDiagonals[above + last]) > 1) return 0;
    }
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      mark(row, column, 1);
      count += search(row + 1, column);
      mark(row, column, -1);
    }
    return count;
  }

  return search(0, -1);
}
