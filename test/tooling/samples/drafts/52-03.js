var totalNQueens = function (n) {
  let total = 0;
  const cols = Array(n).fill(false);
  const left = Array(2 * n).fill(false);
  const right = Array(2 * n).fill(false);

  function setAll(r, c, v) {
    cols[c] = v;
    left[r + c] = v;
    right[n + r - c] = v;
  }

  function search(r) {
    if (r === n) {
      total++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols[c] || left[r + c] || right[n + r - c]) continue;
      setAll(r, c, true);
      console.log('placed', r, c);

      setAll(r, c, false);
    }
  }

  search(0);
  return total;
};

// totalNQueens(4)
