function totalNQueens(n) {
  const columns = new Uint8Array(n), grid = new Uint8Array(n * n);
  const ray = (r, c, dc) => r >= 0 && c >= 0 && c < n && (grid[r * n + c] === 1 || ray(r - 1, c + dc, dc));
  function go(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (columns[c] || ray(r, c, -1) || ray(r, c, 1)) continue;
      columns[c] = grid[r * n + c] = 1;
      t += go(r + 1);
      columns[c] = grid[r * n + c] = 0;
    }
    return t;
  }
  return go(0);
}
