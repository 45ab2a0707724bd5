/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  let count = 0;
  const cols = new Set();
  const diag = new Set();
  const anti = new Set();

  function log(row) {
    console.log(row, [...cols], [...diag], [...anti]);
  }

  function backtrack(row, count) {
    if (row === n) {
      count++;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || diag.has(row - col) || anti.has(row - col)) continue;
      cols.add(col);
      diag.add(row - col);
      anti.add(row + col);
      // log(row);
      backtrack(row + 1, count);
      cols.delete(col);
      diag.delete(row - col);
      anti.delete(row + col);
    }
  }

  backtrack(0, count);
  return count;
};
