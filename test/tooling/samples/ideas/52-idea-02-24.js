function totalNQueens(n) {
  const cols = new Set(_.range(n)), sums = new Set(_.range(2 * n - 1)), diffs = new Set(_.range(1 - n, n));
  const path = [];
  let count = 0;
  function go(r) {
    if (cols.size !== n - r) throw new Error("lost a column");
    if (r === n) {
      let msg = "#" + ++count + ":";
      for (let i = 0; i < path.length; i++) msg += ` (${i},${path[i]})`;
      console.log(msg);
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) && sums.has(r + c) && diffs.has(r - c)) {
        cols.delete(c); sums.delete(r + c); diffs.delete(r - c); path.push(c);
        go(r + 1);
        cols.add(c); sums.add(r + c); diffs.add(r - c); path.pop();
      }
    }
  }
  go(0);
  return count;
}
