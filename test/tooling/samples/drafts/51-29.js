// keep a count of how many queens hit each cell
function update(hits, row, col, delta) {
  const n = hits.length;
  for (let r = row + 1; r < n; r++) {
    const k = r - row;
    hits[r][col] += delta;
    if (col - k >= 0) hits[r][col - k] += delta;
    if (col + k < n) hits[r][col + k] += delta;
  }
}

function copy2d(m) {
  return m.map(r => [...r]);
}

var solveNQueens = function (n) {
  const hits = Array.from({ length: n }, () => Array(n).fill(0));
  const chosen = [];
  const ret = [];

  function step(row) {
    if (row === n) {
      ret.push(chosen.map(c => hits[0].map((_, j) => (j === c ? '.' : 'Q')).join('')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (hits[row][col] > 0) continue;
      // const backup = copy2d(hits);
      chosen[row] = col;
      update(hits, row, col, 1);
      step(row + 1);
      update(hits, row, col, 1);
    }
  }

  step(0);
  return ret;
};
