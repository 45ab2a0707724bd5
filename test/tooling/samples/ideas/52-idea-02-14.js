function totalNQueens(n) {
  const cols = new Set(), hills = new Set(), dales = new Set();
  const todo = _.times(n, (c) => ({ kind: "try", r: 0, c }));
  let total = 0;
  while (todo.length) {
    const { kind, r, c } = todo.pop();
    if (kind === "lift") {
      cols.delete(c);
      hills.delete(r + c);
      dales.delete(r - c);
    } else if (!cols.has(c) && !hills.has(r + c) && !dales.has(r - c)) {
      if (r === n - 1) {
        total++;
        continue;
      }
      cols.add(c);
      hills.add(r + c);
      dales.add(r - c);
      todo.push({ kind: "lift", r, c });
      for (let k = 0; k < n; k++) todo.push({ kind: "try", r: r + 1, c: k });
    }
  }
  return total;
}
