function solveNQueens(n) {
  const all = (1 << n) - 1;
  const rows = _.times(n, (c) => _.times(n, (i) => (i === c ? "Q" : ".")).join(""));
  const flipped = rows.slice().reverse();
  function* finish(path, c, l, r) {
    if (c === all) yield path;
    for (let f = all & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      yield* finish(path.concat(31 - Math.clz32(q)), c | q, (l | q) << 1, (r | q) >> 1);
    }
  }
  function* boards() {
    for (let lo = 0, hi = n - 1; lo <= hi; lo++, hi--) {
      for (const p of finish([lo], 1 << lo, 2 << lo, (1 << lo) >> 1)) {
        yield _.at(rows, p);
        if (lo < hi) yield _.at(flipped, p);
      }
    }
  }
  return [...boards()];
}
