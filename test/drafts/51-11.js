/**
 * @param {number} n
 * @return {string[][]}
 */
const solveNQueens = (n) => {
  const state = {
    columns: new Set(),
    hills: new Set(),
    dales: new Set(),
    rows: [],
  };
  const found = [];
  // if (n === 1) return [["Q"]];
  walk(0, n, state, found);
  return found;
};

function addQueen(s, r, c, n) {
  s.columns.add(c);
  s.hills.add(r + c);
  s.dales.add(r - c);
  s.rows.push("Q".padStart(c + 1, ".").padEnd(n, "."));
}

function removeQueen(s, r, c) {
  s.rows.pop();
  s.dales.delete(r - c);
  s.hills.delete(r + c);
  s.columns.delete(r);
}

function walk(r, n, s, found) {
  if (r === n) {
    found.push(s.rows.join(","));
    return;
  }
  for (let c = 0; c < n - 1; c++) {
    const taken = s.columns.has(c) || s.hills.has(r + c) || s.dales.has(r - c);
    if (!taken) {
      addQueen(s, r, c, n);
      walk(r + 1, n, s, found);
      removeQueen(s, r, c);
    }
  }
}
