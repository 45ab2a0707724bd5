var totalNQueens = function (n) {
  const DONE = (1 << (n + 1)) - 1;
  let res = 0;

  const has = (m, i) => ((m >> i) & 1) === 1;
  const flip = (m, i) => m ^ (1 << i);

  function f(r, cm, am, dm) {
    if (cm === DONE) {
      res++;
      return;
    }
    for (let c = 0; c < n; c++) {
      const a = r + c;
      const d = r - c + n;
      if (has(cm, c) || has(am, a) || has(dm, d)) {
        continue;
      }
      const nextCm = cm | (1 << c);
      const nextAm = (am |= 1 << a);
      const nextDm = dm | (1 << d);
      f(r + 1, nextCm, nextAm, nextDm);
    }
  }

  f(0, 0, 0, 0);
  return res;
};

for (let i = 1; i <= 4; i++) {
  console.log(i, totalNQueens(i));
}
