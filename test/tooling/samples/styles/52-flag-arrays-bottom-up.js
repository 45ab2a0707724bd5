function totalNQueens(n) {
  const usedCol = new Array(n).fill(false);
  const usedSum = new Array(2 * n).fill(false);
  const usedDiff = new Array(2 * n).fill(false);

  const isFree = (i, j) => !usedCol[j] && !usedSum[i + j] && !usedDiff[i - j + n];

  const mark = (i, j, value) => {
    usedCol[j] = value;
    usedSum[i + j] = value;
    usedDiff[i - j + n] = value;
  };

  const dfs = (i) => {
    if (i === -1) return 1;
    let ans = 0;
    for (let j = 0; j < n; j++) {
      if (isFree(i, j)) {
        mark(i, j, true);
        ans += dfs(i - 1);
        mark(i, j, false);
      }
    }
    return ans;
  };

  return dfs(n - 1);
}
