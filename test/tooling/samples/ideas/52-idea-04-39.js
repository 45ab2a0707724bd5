function totalNQueens(n) {
  const all = (1 << n) - 1, ups = new Uint8Array(2 * n);
  function go(cols, downs, r) {
    if (cols === all) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
      const bit = 1 << c;
      if ((cols | downs) & bit || ups[r + c]) continue;
      ups[r + c] ^= 1;
      total += go(cols | bit, (downs | bit) << 1, r + 1);
      ups[r + c] ^= 1;
    }
    return total;
  }
  return go(0, 0, 0);
}
