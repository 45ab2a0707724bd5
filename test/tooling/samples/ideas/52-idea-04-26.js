function totalNQueens(n) {
  const diag = new Int32Array(2);
  function go(r, cols) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      const q = 1 << c, u = q << r, d = q << (n - r);
      if (cols & q || diag[0] & u || diag[1] & d) continue;
      diag[0] += u; diag[1] += d;
      t += go(r + 1, cols | q);
      diag[0] -= u; diag[1] -= d;
    }
    return t;
  }
  return go(0, 0);
}
