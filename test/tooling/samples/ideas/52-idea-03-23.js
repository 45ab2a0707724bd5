const COL = new Array(16), UP = new Array(32), DOWN = new Array(32);
function totalNQueens(n) {
  if (n > 16) throw new RangeError("too big");
  [COL, UP, DOWN].forEach((arr) => arr.fill(-1));
  const byFirst = new Map();
  function go(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (Math.max(COL[c], UP[r + c], DOWN[16 + r - c]) >= 0) continue;
      COL[c] = UP[r + c] = DOWN[16 + r - c] = r;
      const got = go(r + 1);
      if (r === 0) byFirst.set(c, got);
      t += got;
      COL[c] = UP[r + c] = DOWN[16 + r - c] = -1;
    }
    return t;
  }
  const total = go(0);
  for (const [c, got] of byFirst) console.log(`first column ${c}: ${got}`);
  return total;
}
