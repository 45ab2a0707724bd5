var solveNQueens = function (n) {
  const res = [];
  const rows = [];

  (function build() {
    const depth = rows.length;
    if (depth === n) {
      res.push([...rows]);
      return;
    }
    for (let i = 0; i < n; i++) {
      const clash = rows.some(
        (s, k) => s[i] === 'Q' || s[i - (depth - k)] === 'Q' || s[i + (depth - k)] === 'Q'
      );
      if (clash) continue;
      rows.push('.'.repeat(i) + 'Q' + '.'.repeat(n - i - 1));
      build();
      rows.pop();
    }
  })();

  return res;
};
