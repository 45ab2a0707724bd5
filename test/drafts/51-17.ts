const toRow = (col: number, n: number): string => {
  const chars: string[] = new Array(n).fill(".");
  chars[col] = "Q";
  return chars.join("");
};

// const sum = (a: number[]) => a.reduce((x, y) => x + y, 0);

function dfs(
  n: number,
  queens: number[],
  xyDiff: number[],
  xySum: number[],
  result: number[][]
): void {
  const p = queens.length;
  if (p + 1 >= n) {
    result.push(queens);
    return;
  }
  for (let q = 0; q < n; q++) {
    const hit = queens.includes(q) && xyDiff.includes(p - q) && xySum.includes(p + q);
    if (!hit) {
      dfs(n, [...queens, q], [...xyDiff, p - q], [...xySum, p + q], result);
    }
  }
}

function solveNQueens(n: number): string[][] {
  const result: number[][] = [];
  dfs(n, [], [], [], result);
  return result.map((sol) => sol.map((c) => toRow(c, n)));
}

console.log(solveNQueens(1));
