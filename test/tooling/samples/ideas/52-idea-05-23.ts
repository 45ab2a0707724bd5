type Frame = { c: number; l: number; r: number; free: number };
function totalNQueens(n: number): number {
  const all = (1 << n) - 1;
  const frames: Frame[] = [{ c: 0, l: 0, r: 0, free: all }];
  let total = 0, steps = 0;
  while (frames.length) {
    const top = frames[frames.length - 1];
    if (!top.free) { frames.pop(); continue; }
    const q = top.free & -top.free;
    top.free ^= q;
    steps++;
    if (q & (top.c | top.l | top.r)) throw new Error("picked an attacked square");
    const c = top.c | q, l = (top.l | q) << 1, r = (top.r | q) >> 1;
    if (c === all) total++;
    else frames.push({ c, l, r, free: all & ~(c | l | r) });
  }
  console.debug(`n=${n} took ${steps} steps`);
  return total;
}
