function splitBits(mask) {
  const parts = [];
  while (mask !== 0) {
    const rest = mask & (mask - 1);
    parts.push(mask ^ rest);
    mask = rest;
  }
  return parts;
}
function totalNQueens(n) {
  const board = Math.pow(2, n) - 1;
  const go = (c, l, r) =>
    c === board ? 1 : _.sumBy(splitBits(board & ~c & ~l & ~r), (q) => go(c | q, (l | q) << 1, (r | q) >> 1));
  return go(0, 0, 0);
}
