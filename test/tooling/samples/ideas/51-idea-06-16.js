function solveNQueens(n) {
  const full = (1 << n) - 1, all = [];
  (function go(path, c, l, r) {
    if (c === full) { all.push(path, path.map((x) => n - 1 - x)); return; }
    for (let f = full & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      go([...path, 31 - Math.clz32(q)], c | q, (l | q) << 1, (r | q) >> 1);
    }
  })([], 0, 0, 0);
  return _.uniqBy(all, String).map((p) => p.map((x) => _.set(Array(n).fill("."), x, "Q").join("")));
}
