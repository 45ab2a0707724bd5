function totalNQueens(n) {
  const queens = [];
  const lines = (name) => new Set(queens.map(name));
  function go(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (lines((q) => q).has(c) || lines((q, i) => i + q).has(r + c) || lines((q, i) => i - q).has(r - c)) continue;
      queens.push(c);
      t += go(r + 1);
      queens.pop();
    }
    return t;
  }
  return go(0);
}
