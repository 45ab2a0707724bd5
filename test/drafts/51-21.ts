type Flags = boolean[];

function flags(len: number): Flags {
  return new Array<boolean>(len).fill(false);
}

function transpose(m: number[][]): number[][] {
  return m[0].map((_, j) => m.map((r) => r[j]));
}

function stringifyBoard(m: number[][]): string[] {
  return m.map((r) => r.map((v) => (v === 0 ? "Q" : ".")).join(""));
}

// column by column, with hashing
function fillColumn(col: number, m: number[][], leftRow: Flags, lower: Flags, upper: Flags, ans: string[][]): void {
  const n = m.length;
  if (col === n) {
    ans.push(stringifyBoard(m));
    return;
  }
  for (let row = 0; row < n; row++) {
    const u = n - 1 + col - row;
    if (!leftRow[row] && !lower[row + col] && !upper[u]) {
      m[row][col] = 1;
      leftRow[row] = lower[row + col] = upper[u] = true;
      fillColumn(col + 1, m, leftRow, lower, upper, ans);
      leftRow[row] = lower[row + col] = upper[u] = false;
      m[row][col] = 0;
    }
  }
}

function solveNQueens(n: number): string[][] {
  const ans: string[][] = [];
  const m: number[][] = [];
  for (let i = 0; i < n; i++) m.push(new Array<number>(n).fill(0));
  // console.log(transpose(m));
  fillColumn(1, m, flags(n), flags(2 * n), flags(2 * n), ans);
  return ans;
}
