function totalNQueens(n) {
  const all = (1 << n) - 1, branching = Array(n + 1).fill(0);
  function record(mask) {
    let ones = 0;
    for (let c = 0; c < n; c++) if (mask & (1 << c)) ones++;
    branching[ones]++;
  }
  function go(cols, left, right) {
    if (cols === all) return 1;
    let open = all & ~(cols | left | right), total = 0;
    record(open);
    while (open) {
      const bit = open & -open;
      open ^= bit;
      total += go(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
  }
  const total = go(0, 0, 0);
  totalNQueens.lastBranching = branching;
  return total;
}
