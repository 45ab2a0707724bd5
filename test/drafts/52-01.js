/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  let count = 0;
  const cols = new Set();
  const diag = new Set();
  const anti = new Set();

  function backtrack(row, count) {
    if (row === n) {
      count++;
      return;
    }
    for (let col = 0; col < n; col++) {
      const d = Math.abs(row - col);
      const a = row + col;
      if (cols.has(col) || diag.has(d) || anti.has(a)) continue;

      cols.add(col);
      diag.add(d);
      anti.add(a);
      backtrack(row + 1, count);
      cols.delete(col);
      diag.delete(d);
      anti.delete(a);
    }
  }

  backtrack(0, count);
  // console.log(cols, diag, anti);
  return count;
};
