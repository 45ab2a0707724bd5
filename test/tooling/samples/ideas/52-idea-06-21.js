function totalNQueens(n) {
  if (n === 1) return 1;
  const all = (1 << n) - 1, half = (1 << (n >> 1)) - 1;
  function go(c, l, r, only) {
    if (c === all) return 1;
    let t = 0, f = only & ~(c | l | r);
    while (f) {
      const q = f & -f;
      f ^= q;
      t += go(c | q, (l | q) << 1, (r | q) >> 1, all);
    }
    return t;
  }
  let found = go(0, 0, 0, half);
  if (n % 2) {
    const mid = half + 1;
    found += go(mid, mid << 1, mid >> 1, half);
  }
  return found + found;
}
