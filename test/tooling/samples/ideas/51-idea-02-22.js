function makeTracker() {
  const v = new Set(), s = new Set(), d = new Set();
  return {
    claim(r, c) {
      if (v.has(c) || s.has(r + c) || d.has(r - c)) return null;
      v.add(c); s.add(r + c); d.add(r - c);
      return () => { v.delete(c); s.delete(r + c); d.delete(r - c); };
    },
  };
}
function printBoard(cells) {
  for (const row of cells) console.log("|" + row.join("|") + "|");
}
function solveNQueens(n) {
  const tracker = makeTracker(), out = [];
  const cells = _.chunk(Array(n * n).fill("."), n);
  function go(r) {
    if (r === 2) printBoard(cells);
    if (r === n) { out.push(cells.map((row) => row.join(""))); return; }
    for (let c = 0; c < n; c++) {
      const release = tracker.claim(r, c);
      if (!release) continue;
      cells[r][c] = "Q";
      go(r + 1);
      cells[r][c] = ".";
      release();
    }
  }
  go(0);
  return out;
}
