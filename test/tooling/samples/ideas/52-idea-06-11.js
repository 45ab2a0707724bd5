function totalNQueens(n) {
  const full = (1 << n) - 1;
  function go(c, l, r, allowed = full) {
    if (c === full) return 1;
    let t = 0;
    for (let f = allowed & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      t += go(c | q, (l | q) << 1, (r | q) >> 1);
    }
    return t;
  }
  const half = n >> 1;
  return (go(0, 0, 0, (1 << half) - 1) << 1) + (n & 1 ? go(0, 0, 0, 1 << half) : 0);
}
