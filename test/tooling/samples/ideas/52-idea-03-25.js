class FlagArray {
  constructor(length) { this.length = length; this.data = new Map(); }
  at(i) { return this.data.get(i) === true; }
  put(i, v) { this.data.set(i, v); }
}
function totalNQueens(n) {
  const a = new FlagArray(n), b = new FlagArray(2 * n - 1), d = new FlagArray(2 * n - 1);
  const mark = (r, c, v) => { a.put(c, v); b.put(r + c, v); d.put(r - c + n - 1, v); };
  function go(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (a.at(c) || b.at(r + c) || d.at(r - c + n - 1)) continue;
      mark(r, c, true);
      t += go(r + 1);
      mark(r, c, false);
    }
    return t;
  }
  return go(0);
}
