function totalNQueens(n) {
  const cols = new Set(), downs = new Set(), ups = [];
  const has = _.includes;
  function go(r) {
    if (r === n) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || downs.has(r - c) || has(ups, r + c)) continue;
      cols.add(c); downs.add(r - c); ups.push(r + c);
      total += go(r + 1);
      cols.delete(c); downs.delete(r - c); ups.pop();
    }
    return total;
  }
  return go(0);
}
