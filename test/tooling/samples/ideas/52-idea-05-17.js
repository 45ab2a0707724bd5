function totalNQueens(n) {
  const full = (1 << n) - 1;
  function go(c, l, r) {
    if (c === full) return 1;
    let t = 0;
    let free = full;
    while (free) {
      const q = free & -free;
      free ^= q;
      if (q & (c | l | r)) continue;
      t += go(c | q, (l | q) << 1, (r | q) >> 1);
    }
    return t;
  }
  return go(0, 0, 0);
}
