function totalNQueens(n) {
  const all = (1 << n) - 1;
  const go = (c, l, r, f = all & ~(c | l | r)) => {
    if (c === all) return 1;
    if (f === 0) return 0;
    const q = f & -f;
    return go(c | q, (l | q) << 1, (r | q) >> 1) + go(c, l, r, f ^ q);
  };
  const startingAt = _.memoize((i) => go(1 << i, 2 << i, (1 << i) >> 1));
  return _.sumBy(_.range(n), (i) => startingAt(Math.min(i, n - 1 - i)));
}
