function solveNQueens(n) {
  const all = [];
  const go = (rows, used) => {
    const r = rows.length;
    if (r === n) return all.push(rows);
    for (let c = 0; c < n; c++) {
      const x = `[c${c}]`, y = `[d${r - c}]`, z = `[a${r + c}]`;
      if (used.includes(x) || used.includes(y) || used.includes(z)) continue;
      go(rows.concat(".".repeat(c) + "Q" + ".".repeat(n - c - 1)), used + x + y + z);
    }
  };
  go([], "");
  return all;
}
