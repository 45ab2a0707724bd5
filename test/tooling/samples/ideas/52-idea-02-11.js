function totalNQueens(n) {
  const taken = new Set();
  const linesOf = (r, c) => [`col${c}`, `down${r - c}`, `up${r + c}`];
  function walk(r) {
    if (r === n) return 1;
    let sum = 0;
    for (let c = 0; c < n; c++) {
      const lines = linesOf(r, c);
      if (lines.every((name) => !taken.has(name))) {
        lines.forEach((name) => taken.add(name));
        sum += walk(r + 1);
        lines.forEach((name) => taken.delete(name));
      }
    }
    return sum;
  }
  return walk(0);
}
