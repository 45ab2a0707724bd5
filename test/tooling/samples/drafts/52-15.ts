type Pos = [number, number];

const canSee = (a: Pos, b: Pos): boolean => {
  if (a[0] === b[0] || a[1] === b[1]) return true;
  return Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]);
};

const fmt = (ps: Pos[]): string => ps.map((p) => `(${p[0]},${p[1]})`).join(' ');

function solve(n: number, row: number, queens: Pos[]): number {
  if (queens.length === n) {
    // console.log(fmt(queens));
    return 0;
  }

  let result = 0;
  for (let col = 0; col < n; col++) {
    const here: Pos = [row, col];
    if (queens.find((q) => canSee(q, here))) {
      continue;
    }
    queens.push(here);
    result += solve(n, row, queens);
    queens.pop();
  }
  return result;
}

function totalNQueens(n: number): number {
  return solve(n, 0, []);
}
