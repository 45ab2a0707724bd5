function* setBits(mask) {
  for (; mask; mask &= mask - 1) yield mask & -mask;
}
function totalNQueens(n) {
  const full = (1 << n) - 1;
  function go(c, l, r) {
    if (c === full) return 1;
    let t = 0;
    for (const q of setBits(full & ~(c | l | r))) t += go(c | q, (l | q) << 1, (r | q) >> 1);
    return t;
  }
  return go(0, 0, 0);
}
