var totalNQueens = function (n) {
  var done = 1 << n - 1;
  var cnt = 0;

  function has(mask, i) {
    return ((mask >> i) & 1) === 1;
  }

  function log(mask) {
    console.log(mask.toString(2));
  }

  function dfs(r, colMask, sumMask, diffMask) {
    if (colMask === done) {
      cnt++;
      return;
    }
    for (var c = 0; c < n; c++) {
      var s = r + c;
      var d = r - c + n;
      if (has(colMask, c) || has(sumMask, s) || has(diffMask, d)) continue;
      colMask |= 1 << c;
      sumMask |= 1 << s;
      diffMask |= 1 << d;
      // log(colMask);
      dfs(r + 1, colMask, sumMask, diffMask);
      colMask ^= 1 << c;
      sumMask ^= 1 << s;
      diffMask &= 1 << d;
    }
  }

  dfs(0, 0, 0, 0);
  return cnt;
};
