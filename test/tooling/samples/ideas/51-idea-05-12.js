function solveNQueens(n) {
  const answers = [], where = new Array(n);
  function picture() {
    const g = _.times(n, () => new Array(n).fill("."));
    where.forEach((c, r) => (g[r][c] = "Q"));
    return _.invokeMap(g, "join", "");
  }
  function go(row, c, l, r) {
    if (row === n) { answers.push(picture()); return; }
    let open = ~(c | l | r) & ((1 << n) - 1);
    while (open > 0) {
      where[row] = 31 - Math.clz32(open);
      const q = 1 << where[row];
      open -= q;
      go(row + 1, c + q, (l | q) << 1, (r | q) >> 1);
    }
  }
  go(0, 0, 0, 0);
  return answers;
}
