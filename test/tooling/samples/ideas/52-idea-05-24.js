function totalNQueens(n) {
  const outside = -1 << n;
  function go(left, c, l, r) {
    if (left === 0) return 1;
    let t = 0;
    let blocked = outside | c | l | r;
    while (blocked !== -1) {
      const q = ~blocked & (blocked + 1);
      blocked |= q;
      t += go(left - 1, c | q, (l | q) << 1, (r | q) >> 1);
    }
    return t;
  }
  return go(n, 0, 0, 0);
}
