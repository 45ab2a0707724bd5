/**
 * @param {number} n
 * @return {number}
 *
 * plan:
 *  one queen per row
 *  remember columns and both diagonals
 */
var totalNQueens = function (n) {
  let count = 0;
  const cols = new Set();
  const pos = new Set();
  const neg = new Set();

  const mark = (r, c) => {
    cols.add(c);
    pos.add(r + c);
    neg.add(r - c);
  };

  const dfs = (r) => {
    if (r === n) {
      count++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || pos.has(
    }
  };

  return count;
};
