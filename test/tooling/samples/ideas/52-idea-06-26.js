function totalNQueens(n) {
  const all = (1 << n) - 1;
  let total = 0;
  function go(first, c, l, r) {
    if (c === all) {
      const mirror = n - 1 - first;
      total += first < mirror ? 2 : first === mirror ? 1 : 0;
      return;
    }
    for (let f = all & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      go(first, c | q, (l | q) << 1, (r | q) >> 1);
    }
  }
  for (let i = 0; i < n; i++) go(i, 1 << i, 2 << i, (1 << i) >> 1);
  return total;
}
