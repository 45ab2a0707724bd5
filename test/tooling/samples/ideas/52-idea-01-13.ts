function totalNQueens(n: number): number {
  if (!Number.isInteger(n) || n < 1) throw new RangeError("n must be positive");
  const at: number[] = new Array(n).fill(-1);
  let row = 0;
  let total = 0;
  while (row >= 0) {
    at[row]++;
    if (at[row] === n) {
      at[row--] = -1;
      continue;
    }
    let k = 0;
    while (k < row && at[k] !== at[row] && Math.abs(at[k] - at[row]) !== row - k) k++;
    if (k < row) continue;
    if (row === n - 1) total++;
    else row++;
  }
  return total;
}
