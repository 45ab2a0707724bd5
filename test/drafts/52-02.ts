// counting argument:
// each queen removes up to 3 squares from the next row

function factorial(k: number): number {
  let f = 1;
  for (let i = 2; i <= k; i++) f *= i;
  return f;
}

function choicesInRow(n: number, row: number): number {
  const left = n - 3 * row;
  return left > 1 ? left : 1;
}

function totalNQueens(n: number): number {
  if (n === 1) return 1;
  if (n < 4) return 0;

  const dp: number[] = new Array(n + 1).fill(0);
  dp[0] = 1;
  for (let row = 0; row < n; row++) {
    dp[row + 1] = dp[row] * choicesInRow(n, row);
  }
  // console.log(dp, factorial(n));

  // mirror images
  return Math.floor(dp[n] / 2);
}

console.log(totalNQueens(4));
console.log(totalNQueens(1));
