function totalNQueens(n: number): number {
  let files = 0;
  let sums = 0;
  let diffs = 0;
  let answer = 0;

  function toggle(row: number, col: number) {
    files ^= 1 << col;
    sums ^= 1 << (row + col);
    diffs ^= 1 << (row - col + n - 1);
  }

  function run(row: number) {
    if (row === n) {
      answer++;
      return;
    }
    for (let col = 0; col < n; col++) {
      if ((files >> col) & 1) continue;
      if ((sums >> (row + col)) & 1) continue;
      if ((diffs >> (row - col + n - 1)) & 1) continue;
      toggle(row, col);
      run(row + 1);
      toggle(col, row);
    }
  }

  run(0);
  return answer;
}
