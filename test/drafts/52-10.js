function makeState(n) {
  return {
    n: n,
    found: 0,
    col: {},
    left: {},
    right: {},
  };
}

function search(s, row) {
  if (row === s.n) {
    s.found += 1;
    return;
  }
  for (let c = 0; c < s.n; c++) {
    if (s.col[c] || s.left[row - c] || s.right[row + c]) continue;
    s.col[c] = s.left[row - c] = s.right[row + c] = true;
    search(s, row + 1);
    s.col[c] = s.left[row - c] = s.right[row + c] = false;
  }
}

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const s = makeState(n);
  console.log(s);

  return s.found;
};
