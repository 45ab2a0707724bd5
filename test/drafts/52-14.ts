function lowestBit(x: number): number {
  return x & -x;
}

function showMask(x: number, n: number): string {
  return x.toString(2).padStart(n, "0");
}

function totalNQueens(n: number): number {
  let result = 0;

  function go(row: number, cols: number, d1: number, d2: number): void {
    if (row === n) {
      result++;
      return;
    }
    for (let c = 0; c < n; c++) {
      const colBit = 1 << c;
      // const d1Bit = 1 << (
      // const d2Bit =
      if (cols & colBit) continue;

      // console.log(row, showMask(cols, n));
      go(row + 1, cols | colBit, d1, d2);
    }
  }

  go(0, 0, 0, 0);
  return result;
}
