// dp
// n:    1 2 3 4 5
// ways: 1 0 0 2 10

const memo = new Map([
  [1, 1],
  [2, 0],
  [3, 0],
  [4, 2],
]);

function choose(a, b) {
  let r = 1;
  for (let i = 1; i <= b; i++) r = (r * (a - b + i)) / i;
  return r;
}

var totalNQueens = function (n) {
  if (memo.has(n)) return memo.get(n);

  const dp = new Array(n + 1).fill(0);
  for (const [k, v] of memo) dp[k] = v;

  for (let i = 5; i <= n; i++) {
    // dp[i] = choose(i, 2) * dp[i - 1];
    dp[i] = dp[i - 1] * i + dp[i - 2];
  }
  console.log(dp);
  return dp[n];
};
