var totalNQueens = function (n) {
  const cols = new Set();
  const posDiag = new Set();
  const negDiag = new Set();
  let res = 0;

  function backtrack(r) {
    if (r === n) {
      res += 1;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || posDiag.has(r + c) || negDiag.has(r - c)) continue;
      cols.add(c);
      posDiag.add(r + c);
      negDiag.add(r - c);
      backtrack(r + 1);
      cols.delete(c);
      posDiag.delete(r + c);
      negDiag.delete(r - c);
    }
  }

  backtrack(0);
  return res;
};
