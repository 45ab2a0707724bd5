function solveNQueens(n) {
  const full = (1 << n) - 1;
  const line = (q) => _.range(n).map((i) => (q >> i === 1 ? "Q" : ".")).join("");
  function after(q, c, l, r) {
    c |= q; l = (l | q) << 1; r = (r | q) >> 1;
    if (c === full) return [[line(q)]];
    const found = [];
    for (let f = full & ~(c | l | r); f; f &= f - 1) {
      for (const tail of after(f & -f, c, l, r)) found.push([line(q), ...tail]);
    }
    return found;
  }
  const left = _.flatMap(_.range(Math.floor(n / 2)), (i) => after(1 << i, 0, 0, 0));
  const middle = n % 2 ? after(1 << ((n - 1) / 2), 0, 0, 0) : [];
  const right = left.map((b) => b.map((s) => [...s].reverse().join("")));
  console.log("left %d, middle %d", left.length, middle.length);
  return [...left, ...middle, ...right];
}
