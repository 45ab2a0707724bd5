function solveNQueens(n) {
  const all = (1 << n) - 1, out = [];
  function go(rows, c, l, r) {
    if (c === all) { out.push(rows); return; }
    const free = all & ~(c | l | r);
    [...free.toString(2).padStart(n, "0")].forEach((digit, i) => {
      if (digit === "0") return;
      const q = 1 << (n - 1 - i);
      go([...rows, ".".repeat(i) + "Q" + ".".repeat(n - 1 - i)], c | q, (l | q) << 1, (r | q) >> 1);
    });
  }
  go([], 0, 0, 0);
  return out;
}
