var totalNQueens = function (n) {
  const cells = Array.from({ length: n }, () => Array(n).fill(0));
  return visit(cells, -1, -1);
};

function visit(cells, lastRow, lastCol) {
  const n = cells.length;
  for (let r = 0; r < lastRow; r++) {
    const off = lastRow - r;
    if (cells[r][lastCol] === 1) return 0;
    if (cells[r][lastCol - off] === 1 || cells[r][lastCol + off] === 1) return 0;
  }
  if (lastRow === n - 1) return 1;

  let sum = 0;
  const row = lastRow + 1;
  for (let col = 0; col < n; col++) {
    cells[row][col] = 1;
    sum += visit(cells, row, col);
    cells[row][col] = 0;
  }
  return sum;
}
