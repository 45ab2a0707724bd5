function totalNQueens(n) {
  const full = (1 << n) - 1;
  function go(c, l, r) {
    if (c === full) return 1;
    let t = 0;
    for (let f = full & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      t += go(c | q, (l | q) << 1, (r | q) >> 1);
    }
    return t;
  }
  const from = (i) => go(1 << i, 2 << i, (1 << i) >> 1);
  let total = 0;
  for (let i = 0; i < n / 2; i++) {
    const mirror = n - 1 - i;
    total += from(i);
    if (mirror !== i) total += from(mirror);
  }
  return total;
}
