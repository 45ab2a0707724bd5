function totalNQueens(n) {
  const full = (1 << n) - 1;
  let depth = 0;
  const log = (...masks) => {
    if (depth <= 2) console.log(" ".repeat(depth) + masks.map((m) => (m & full).toString(2).padStart(n, "0")).join(" "));
  };
  function go(c, l, r) {
    log(c, l, r);
    if (c === full) return 1;
    depth++;
    let t = 0;
    for (const i of Array(n).keys()) {
      const q = 1 << i;
      if (!(q & (c | l | r))) t += go(c | q, (l | q) << 1, (r | q) >> 1);
    }
    depth--;
    return t;
  }
  return go(0, 0, 0);
}
