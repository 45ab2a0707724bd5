function solveNQueens(n) {
  const out = [];
  function search(m, rows) {
    if (rows.length === n) { out.push(rows); return; }
    for (let c = 0; c < n; c++) {
      const q = 1 << c;
      if ((m.cols | m.left | m.right) & q) continue;
      const saved = { ...m };
      m.cols |= q;
      m.left = (m.left | q) << 1;
      m.right = (m.right | q) >> 1;
      search(m, [...rows, Array.from({ length: n }, (x, i) => ".Q"[+(i === c)]).join("")]);
      Object.assign(m, saved);
    }
  }
  search({ cols: 0, left: 0, right: 0 }, []);
  return out;
}
