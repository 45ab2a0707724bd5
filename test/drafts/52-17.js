/**
 * 52. N-Queens II
 *
 * Input: n = 4
 * Output: 2
 */

function makeFlags(len) {
  const arr = [];
  for (let i = 0; i < len; i++) arr.push(false);
  return arr;
}

var totalNQueens = function (n) {
  const col = makeFlags(n);
  const d1 = makeFlags(2 * n);
  const d2 = makeFlags(2 * n);
  let ans = 0;

  function dfs(i) {
    if (i === n) {
      ans++;
      return;
    }
    for (let j = 0; j < n; j++) {
      // console.log(i, j);
      if (!col[j] && !d1[i + j] &&

    }
  }

  dfs(0);
  return ans;
};
