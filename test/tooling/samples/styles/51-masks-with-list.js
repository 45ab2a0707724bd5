var solveNQueens = function (n) {
  const limit = (1 << n) - 1;
  const picks = Array(n).fill(-1);
  const patterns = picks.map((_, i) => '.'.repeat(i) + 'Q' + '.'.repeat(n - i - 1));
  const res = [];

  const dfs = (row, down, ld, rd) => {
    if (row === n) {
      res.push(picks.map((c) => patterns[c]));
      return;
    }
    for (let bits = ~(down | ld | rd) & limit; bits > 0; bits &= bits - 1) {
      const low = bits & -bits;
      picks[row] = 31 - Math.clz32(low);
      dfs(row + 1, down | low, (ld | low) << 1, (rd | low) >> 1);
    }
  };

  dfs(0, 0, 0, 0);
  return res;
};
