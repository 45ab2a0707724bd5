function totalNQueens(n) {
  const stats = { calls: 0, blocked: 0 };
  function bits(mask) {
    let s = "";
    for (let i = n - 1; i >= 0; i--) s += (mask >> i) & 1;
    return s;
  }
  function go(row, a, b, c) {
    stats.calls++;
    if (row < 3) console.log(row, bits(a), bits(b), bits(c));
    if (row === n) return 1;
    let t = 0;
    for (let i = 0; i < n; i++) {
      const q = 1 << i;
      if (a & q || b & q || c & q) stats.blocked++;
      else t += go(row + 1, a | q, (b | q) << 1, (c | q) >> 1);
    }
    return t;
  }
  const answer = go(0, 0, 0, 0);
  console.log(JSON.stringify(stats));
  return answer;
}
