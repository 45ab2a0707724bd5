function totalNQueens(n: number): number {
  const load = new Map<string, number>();
  const read = (key: string): number => load.get(key) ?? 0;
  function change(r: number, c: number, by: number): void {
    for (const key of ["|" + c, "/" + (r + c), "\\" + (r - c)]) load.set(key, read(key) + by);
  }
  function visit(r: number, c: number): number {
    if (r === n) return 1;
    if (c === n) return 0;
    const others = visit(r, c + 1);
    if (read("|" + c) || read("/" + (r + c)) || read("\\" + (r - c))) return others;
    change(r, c, 1);
    const mine = visit(r + 1, 0);
    change(r, c, -1);
    return mine + others;
  }
  return visit(0, 0);
}
