var solveNQueens = function (n) {
  const q = [];

  function fits(c) {
    return q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r);
  }

  function findOne() {
    if (q.length === n) return true;
    for (let c = 0; c < n; c++) {
      if (!fits(c)) continue;
      q.push(c);
      if (findOne()) return true;
      q.pop();
    }
    return false;
  }

  if (!findOne()) return [];

  const base = q.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1));
  const flipH = (b) => b.map((s) => [...s].reverse().join(''));
  const flipV = (b) => [...b].reverse();
  // const rotate = (b) => b.map((_, i) => b.map((s) => s[i]).reverse().join(''));

  const unique = new Map();
  for (const b of [base, flipH(base), flipV(base), flipH(flipV(base))]) {
    unique.set(b.join(), b);
  }
  return [...unique.values()];
};
