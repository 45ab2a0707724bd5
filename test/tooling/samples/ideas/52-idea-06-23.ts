function totalNQueens(n: number): number {
  const all = (1 << n) - 1;
  function below(q: number, c: number, l: number, r: number): number {
    const nc = c | q, nl = (l | q) << 1, nr = (r | q) >> 1;
    if (nc === all) return 1;
    let t = 0;
    for (let f = all & ~(nc | nl | nr); f; f &= f - 1) t += below(f & -f, nc, nl, nr);
    return t;
  }
  const tally: number[] = [];
  for (let i = 0; i < n; i++) tally.push(n - 1 - i < i ? tally[n - 1 - i] : below(1 << i, 0, 0, 0));
  tally.forEach((k, i) => {
    let bar = "";
    while (bar.length < k) bar += "#";
    console.log(i, bar);
  });
  return tally.reduce((a, b) => a + b);
}
