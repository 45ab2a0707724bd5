/**
 * backtracking + memo
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const memo = new Map();
  const diagA = new Set();
  const diagB = new Set();
  let cacheHits = 0;

  function ways(row, mask) {
    if (row === n) return 1;
    if (memo.has(mask)) {
      cacheHits++;
      return memo.get(mask);
    }

    let total = 0;
    for (let c = 0; c < n; c++) {
      if (mask & (1 << c)) continue;
      if (diagA.has(row + c) || diagB.has(row - c)) continue;
      diagA.add(row + c);
      diagB.add(row - c);
      total += ways(row + 1, mask | (1 << c));
      diagA.delete(row + c);
      diagB.delete(row - c);
    }

    memo.set(mask, total);
    return total;
  }

  const answer = ways(0, 0);
  console.log({ n, cacheHits });
  return answer;
};
