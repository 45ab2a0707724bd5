function totalNQueens(n) {
  const full = (1 << n) - 1;
  let count = 0;
  const debugRow = (depth, free) => {
    let line = "";
    for (let i = 0; i < n; i++) line += free & (1 << i) ? "_" : "x";
    console.log(`row ${depth}: ${line}`);
  };
  const go = (depth, c, l, r) => {
    if (depth === n) { count++; return; }
    let free = full & ~(c | l | r);
    debugRow(depth, free);
    while (free) {
      const q = free & (~free + 1);
      free &= ~q;
      go(depth + 1, c | q, (l | q) << 1, (r | q) >> 1);
    }
  };
  go(0, 0, 0, 0);
  return count;
}
