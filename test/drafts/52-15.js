var totalNQueens = function (n) {
  // heat[r][c] = how many queens see this cell
  const heat = Array.from({ length: n }, () => new Array(n).fill(0));
  let res = 0;
  let finished = false;

  function update(row, col, delta) {
    for (let r = row + 1; r < n; r++) {
      const off = r - row;
      heat[r][col] += delta;
      if (col + off < n) heat[r][col + off] += delta;
      if (col - off >= 0) heat[r][col - off] += delta;
    }
  }

  function run(row) {
    if (finished) return;
    if (row === n) {
      res++;
      finished = true;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (heat[row][col] > 0) continue;
      update(row, col, 1);
      // console.table(heat);
      run(row + 1);
      update(row, col, 0);
    }
  }

  run(0);
  return res;
};
