/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  let count = 0;
  const cols = new Set();
  const hills = new Set();
  const dales = new Set();
  // const board = Array(n).fill().map(() => Array(n).fill('.'));

  function backtrack(row, count) {
    if (row === n) {
      count++;
      return;
    }
    for (let col = 0; col < n; col++) {
      const hill = row + col;
      const dale = Math.abs(row - col);
      if (cols.has(col) || hills.has(hill) || dales.has(dale)) continue;

      cols.add(col);
      hills.add(hill);
      dales.add(dale);
      backtrack(row + 1, count);
      cols.delete(col);
      hills.delete(hill);
      dales.delete(dale);
    }
  }

  backtrack(0, count);
  return count;
};

console.log(totalNQueens(4)); // 2
