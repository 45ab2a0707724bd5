class LineSet {
  constructor() { this.items = []; }
  has(x) { return this.items.indexOf(x) >= 0; }
  add(x) { this.items.push(x); }
  delete() { this.items.pop(); }
}
function totalNQueens(n) {
  const a = new LineSet(), b = new LineSet(), d = new LineSet();
  function go(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (a.has(c) || b.has(r + c) || d.has(r - c)) continue;
      a.add(c); b.add(r + c); d.add(r - c);
      t += go(r + 1);
      a.delete(c); b.delete(r + c); d.delete(r - c);
    }
    return t;
  }
  return go(0);
}
