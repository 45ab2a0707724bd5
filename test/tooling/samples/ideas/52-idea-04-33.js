function totalNQueens(n) {
  const all = 2 ** n - 1, memo = new Map(), stats = { depth: 0, deepest: 0, hits: 0 };
  function go(...masks) {
    const [cols, left, right] = masks, key = masks.join(":");
    if (cols === all) return 1;
    if (memo.has(key)) return stats.hits++, memo.get(key);
    stats.deepest = Math.max(stats.deepest, ++stats.depth);
    let total = 0;
    for (let c = 0; c < n; c++) {
      const bit = 2 ** c;
      if (masks.every((mask) => !(mask & bit))) total += go(cols | bit, ((left | bit) << 1) & all, (right | bit) >> 1);
    }
    stats.depth--;
    memo.set(key, total);
    return total;
  }
  return go(0, 0, 0);
}
