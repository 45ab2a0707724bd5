function totalNQueens(n: number): number {
  const load = new Map<string, number>();
  const linesOf = (r: number, c: number): string[] =>
    Object.entries({ column: c, down: r - c, up: r + c }).map((pair) => pair.join(":"));
  const threats = (r: number, c: number): number =>
    linesOf(r, c).map((line) => load.get(line) ?? 0).filter(Boolean).reduce((a, b) => a + b, 0);
  function change(r: number, c: number, by: number): void {
    for (const line of linesOf(r, c)) load.set(line, (load.get(line) ?? 0) + by);
  }
  function go(r: number): number {
    if (r === n) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
      if (threats(r, c)) continue;
      change(r, c, 1);
      total += go(r + 1);
      change(r, c, -1);
    }
    return total;
  }
  return go(0);
}
