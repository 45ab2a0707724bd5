var solveNQueens = function (n) {
  const res = [];

  function free(qs, col) {
    const row = qs.length;
    for (let i = 0; i < row; i++) {
      if (qs[i] === col || Math.abs(qs[i] - col) === row - i) return false;
    }
    return true;
  }

  function paint(qs) {
    return qs.map((q) => '.'.repeat(q) + 'Q' + '.'.repeat(n - q - 1));
  }

  for (let start = 0; start < n; start++) {
    const qs = [start];
    for (let row = 1; row < n; row++) {
      let pick = -1;
      for (let col = 0; col < n; col++) {
        if (free(qs, col)) {
          pick = col;
          break;
        }
      }
      if (pick < 0) break;
      qs.push(pick);
    }
    // console.log(start, qs);
    if (qs.length === n) res.push(paint(qs));
  }

  return res;
};
