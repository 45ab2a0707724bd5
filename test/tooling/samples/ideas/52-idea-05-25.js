function totalNQueens(n) {
  const all = (1 << n) - 1;
  function go(c, l, r) {
    if (c === all) return 1;
    let t = 0, q = 1, free = all & ~(c | l | r);
    while (free !== 0) {
      if (free & 1) t += go(c | q, (l | q) << 1, (r | q) >> 1);
      free >>= 1;
      q <<= 1;
    }
    return t;
  }
  return go(0, 0, 0);
}
