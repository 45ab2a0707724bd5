function solveNQueens(n) {
  const positions = new Map();
  const results = [];

  function inDanger(row, col) {
    for (const [r, c] of positions) {
      if (c === col || r - c === row - col || r + c === row + col) return true;
    }
    return false;
  }

  function assign(row) {
    if (positions.size === n) {
      results.push([...positions.values()].map((c) => ('.'.repeat(c) + 'Q').padEnd(n, '.')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (inDanger(row, col)) continue;
      positions.set(row, col);
      assign(row + 1);
      positions.delete(row);
    }
  }

  assign(0);
  return results;
}
