function totalNQueens(n) {
  if (typeof n !== "number" || n < 1) return 0;
  const full = (1 << n) - 1, work = [];
  for (let i = n - 1; 2 * i >= n - 1; i--) work.push([1 << i, 2 << i, (1 << i) >> 1, 2 * i === n - 1 ? 1 : 2]);
  let total = 0;
  while (work.length) {
    const [c, l, r, weight] = work.pop();
    if (c === full) total += weight;
    let f = full & ~(c | l | r);
    while (f) {
      const q = f & -f;
      f -= q;
      work.push([c | q, (l | q) << 1, (r | q) >> 1, weight]);
    }
  }
  return total;
}
