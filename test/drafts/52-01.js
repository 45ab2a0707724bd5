/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  let count = 0;
  const cols = new Set();
  const d1 = new Set();
  const d2 = new Set();

  function backtrack(row, count) {
    if (row === n) {
      count++;
      // console.log([...cols]);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (cols.has(col) || d1.has(row - col) || d1.has(row + col)) continue;

      cols.add(col);
      d1.add(row - col);
      d2.add(row + col);

      backtrack(row + 1, count);

      cols.delete(col);
      d1.delete(row - col);
      d2.delete(row + col);
    }
  }

  backtrack(0, count);
  return count;
};

console.log(totalNQueens(4)); // 2
