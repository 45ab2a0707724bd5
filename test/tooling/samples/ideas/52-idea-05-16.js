function totalNQueens(n) {
  const full = (1 << n) - 1;
  const squares = _.times(n, (i) => 1 << i);
  function go(c, l, r) {
    if (c === full) return 1;
    const free = full & ~(c | l | r);
    return _(squares).filter((q) => free & q).sumBy((q) => go(c | q, (l | q) << 1, (r | q) >> 1));
  }
  return go(0, 0, 0);
}
