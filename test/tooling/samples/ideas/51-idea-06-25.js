function solveNQueens(n) {
  const a = Array(n).fill(0), b = Array(2 * n).fill(0), d = Array(2 * n).fill(0);
  const grid = _.times(n, () => Array(n).fill(".")), out = [];
  function go(r) {
    if (r === n) {
      out.push(grid.map((row) => row.join("")));
      if (grid[0].indexOf("Q") !== (n - 1) / 2) out.push(_.cloneDeep(grid).map((row) => _.reverse(row).join("")));
      return;
    }
    for (let c = 0; c < (r ? n : n / 2); c++) {
      if (a[c] || b[r + c] || d[n + r - c]) continue;
      a[c] = b[r + c] = d[n + r - c] = 1;
      grid[r][c] = "Q";
      go(r + 1);
      grid[r][c] = ".";
      a[c] = b[r + c] = d[n + r - c] = 0;
    }
  }
  go(0);
  return out;
}
