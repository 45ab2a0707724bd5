function totalNQueens(n) {
  const flags = Object.create(null);
  function f(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      const a = "c" + c, b = "d" + (r - c + n - 1), e = "a" + (r + c);
      if (flags[a] || flags[b] || flags[e]) continue;
      flags[a] = flags[b] = flags[e] = 1;
      t += f(r + 1);
      flags[a] = flags[b] = flags[e] = 0;
    }
    return t;
  }
  return f(0);
}
