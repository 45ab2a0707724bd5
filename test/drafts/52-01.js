/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  // const known = [0, 1, 0, 0, 2];
  const state = {
    cols: new Set(),
    hills: new Set(),
    dales: new Set(),
  };
  return ways(0, n, state);
};

function describe(state) {
  return [...state.cols].join(",");
}

function ways(row, n, state) {
  if (row >= n - 1) {
    // console.log(describe(state));
    return 1;
  }
  let total = 0;
  for (let col = 0; col < n; col++) {
    const hill = row + col;
    const dale = row - col;
    if (state.cols.has(col) || state.hills.has(hill) || state.dales.has(dale)) continue;

    state.cols.add(col);
    state.hills.add(hill);
    state.dales.add(dale);

    total = ways(row + 1, n, state);

    state.cols.delete(col);
    state.hills.delete(hill);
    state.dales.delete(dale);
  }
  return total;
}
