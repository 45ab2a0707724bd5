var totalNQueens = function (n) {
  const at = new Int8Array(n).fill(-1);
  let row = 0;
  let found = 0;

  while (row > -1) {
    at[row] += 1;
    if (at[row] === n) {
      at[row--] = -1;
      continue;
    }
    let i = 0;
    while (i < row && at[i] !== at[row] && Math.abs(at[i] - at[row]) !== row - i) i++;
    if (i < row) continue;

    if (row + 1 === n) found++;
    else row++;
  }

  return found;
};
