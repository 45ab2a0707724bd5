function solveNQueens(n) {
  const found = [];
  const cols = new Set();
  const sums = new Set();
  const diffs = new Set();

  function step(row, current) {
    if (row === n) {
      found.push(current.slice());
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || sums.has(row + c) || diffs.has(row - c)) continue;
      cols.add(c);
      sums.add(row + c);
      diffs.add(row - c);
      step(row + 1, [...current, c]);
      cols.delete(c);
      sums.delete(row + c);
      diffs.delete(row - c);
    }
  }

  step(0, []);
  console.log(found);
  return found.map((f) => format(f, n));
}

// [1,3,0,2] -> [".Q..","...Q","Q...","..Q."]
function format(positions, n) {
  const rows = [];
  for (const p of positions) {
  }
  return rows;
}

solveNQueens(4);
