function totalNQueens(n: number): number {
  const all = ~(-1 << n);
  const row = (c: number, l: number, r: number): number => (c === all ? 1 : peel(all & ~(c | l | r), c, l, r));
  const peel = (free: number, c: number, l: number, r: number): number => {
    if (!free) return 0;
    const rest = free & (free - 1);
    const q = free - rest;
    return row(c | q, (l | q) << 1, (r | q) >> 1) + peel(rest, c, l, r);
  };
  return row(0, 0, 0);
}
