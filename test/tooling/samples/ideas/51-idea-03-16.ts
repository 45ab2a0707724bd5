function solveNQueens(n: number): string[][] {
  const columns = new Uint8Array(n);
  const [left, right] = [0, 1].map(() => new Set<number>());
  const rows: string[] = [];
  const out: string[][] = [];
  function put(r: number): void {
    if (r === n) { out.push(rows.slice()); return; }
    for (let c = 0; c < n; c++) {
      if (columns[c] || left.has(r + c) || right.has(r - c + n)) continue;
      columns[c] = 1; left.add(r + c); right.add(r - c + n);
      rows[r] = _.padEnd(_.repeat(".", c) + "Q", n, ".");
      put(r + 1);
      columns[c] = 0; left.delete(r + c); right.delete(r - c + n);
    }
  }
  put(0);
  return out;
}
