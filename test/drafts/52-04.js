// dp[r][c] = ways to fill rows 0..r with the last queen in column c
var totalNQueens = function (n) {
  if (n === 1) return 1;

  const dp = [];
  for (let r = 0; r < n; r++) {
    dp.push(new Array(n).fill(0));
  }
  for (let c = 0; c < n; c++) {
    dp[0][c] = 1;
  }

  for (let r = 1; r < n; r++) {
    for (let c = 0; c < n; c++) {
      for (let p = 0; p < n; p++) {
        if (Math.abs(p - c) > 1) {
          dp[r][c] += dp[r - 1][p];
        }
      }
    }
  }

  // console.table(dp);
  let total = 0;
  for (const v of dp[n - 1]) total += v;
  return total;
};

console.log(totalNQueens(4));
console.log(totalNQueens(8));
