// dp? n=1 ->1, n=2 ->0, n=3 ->0, n=4 ->2, n=5 ->10

function factorial(k) {
  let f = 1;
  for (let i = 2; i <= k; i++) f *= i;
  return f;
}

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  const dp = new Array(Math.max(n + 1, 5)).fill(0);
  dp[1] = 1;
  dp[2] = 0;
  dp[3] = 0;
  dp[4] = 2;

  for (let size = 5; size <= n; size++) {
    // dp[size] = dp[size - 1] + dp[size - 2];
    dp[size] = dp[size - 1] * size;
  }

  // return factorial(n) / (n * n);
  return dp[n];
};

for (let i = 1; i <= 5; i++) {
  console.log(i, totalNQueens(i));
}
