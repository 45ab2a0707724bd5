function solveNQueens(n: number): string[][] {
  const all = (1 << n) - 1, leftHalf = (1 << (n >> 1)) - 1;
  function go(only: number, rows: string[], c: number, l: number, r: number): string[][] {
    if (c === all) return [rows];
    const found: string[][] = [];
    for (let f = only & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      const text = ("Q" + ".".repeat(31 - Math.clz32(q))).padStart(n, ".");
      found.push(...go(all, [...rows, text], c | q, (l | q) << 1, (r | q) >> 1));
    }
    return found;
  }
  const half = go(leftHalf, [], 0, 0, 0);
  const mirrored = go(all ^ leftHalf, [], 0, 0, 0);
  return half.concat(mirrored);
}
