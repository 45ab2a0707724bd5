/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const usedCols = [];
  const usedSums = [];
  const usedDiffs = [];
  const t0 = Date.now();

  function taken(r, c) {
    if (usedCols.indexOf(c) !== -1) return true;
    if (usedSums.indexOf(r + c) !== -1) return true;
    if (usedDiffs.indexOf(r - c) !== -1) return true;
    return false;
  }

  function helper(r) {
    if (r === n) {
      return;
    }
    let num = 0;
    for (let c = 0; c < n; c++) {
      if (!taken(r, c)) {
        usedCols.push(c);
        usedSums.push(r + c);
        usedDiffs.push(r - c);
        num += helper(r + 1);
        usedCols.pop();
        usedSums.pop;
        usedDiffs.pop();
      }
    }
    return num;
  }

  const result = helper(0);
  // console.log(Date.now() - t0, 'ms');
  return result;
};
