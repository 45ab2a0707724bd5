var totalNQueens = function (n) {
  const col = Array(n).fill(0);
  const up = Array(2 * n).fill(0);
  const down = Array(2 * n).fill(0);
  const stats = { solutions: 0, nodes: 0 };

  function update(r, c, delta) {
    col[c] += delta;
    up[r + c] += delta;
    down[n + r - c] += delta;
  }

  function pressure(r, c) {
    return col[c] + up[r + c] + down[n + r - c];
  }

  function traverse(r) {
    stats.nodes++;
    if (r == n) {
      stats.solutions++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (pressure(r, c) > 0) continue;
      update(r, c, 1);
      traverse(r);
      update(r, c, 1);
    }
  }

  traverse(0);
  console.log(stats);
  return stats.solutions;
};
