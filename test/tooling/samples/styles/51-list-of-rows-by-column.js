var solveNQueens = function (n) {
  const rowOf = new Array(n);
  const rowFree = Array(n).fill(true);
  const upFree = Array(2 * n - 1).fill(true);
  const downFree = Array(2 * n - 1).fill(true);
  const res = [];

  function tryColumn(c) {
    if (c === n) {
      const picture = [];
      for (let r = 0; r < n; r++) {
        picture.push(rowOf.map((q) => (q === r ? 'Q' : '.')).join(''));
      }
      res.push(picture);
      return;
    }
    for (let r = 0; r < n; r++) {
      if (rowFree[r] && upFree[r + c] && downFree[r - c + n - 1]) {
        rowOf[c] = r;
        rowFree[r] = upFree[r + c] = downFree[r - c + n - 1] = false;
        tryColumn(c + 1);
        rowFree[r] = upFree[r + c] = downFree[r - c + n - 1] = true;
      }
    }
  }

  tryColumn(0);
  return res;
};
