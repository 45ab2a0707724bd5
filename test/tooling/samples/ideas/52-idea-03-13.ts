class Lines {
  private counts: number[];
  constructor(size: number) { this.counts = new Array(size).fill(0); }
  get(i: number): number {
    if (i < 0 || i >= this.counts.length) throw new Error(`no line ${i}`);
    return this.counts[i];
  }
  bump(i: number, by: number): void { this.counts[i] += by; }
}
function totalNQueens(n: number): number {
  const v = new Lines(n), s = new Lines(2 * n - 1), d = new Lines(2 * n - 1);
  const visits: number[] = new Array(n + 1).fill(0);
  function dfs(r: number): void {
    visits[r]++;
    if (r === n) return;
    for (let c = 0; c < n; c++) {
      const k = n - 1 + c - r;
      if (v.get(c) + s.get(r + c) + d.get(k) > 0) continue;
      v.bump(c, 1); s.bump(r + c, 1); d.bump(k, 1);
      dfs(r + 1);
      v.bump(c, -1); s.bump(r + c, -1); d.bump(k, -1);
    }
  }
  dfs(0);
  console.table(visits.map((calls, depth) => ({ depth, calls })));
  return visits[n];
}
