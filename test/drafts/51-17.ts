interface Pos {
  row: number;
  col: number;
}

const attacks = (a: Pos, b: Pos): boolean => {
  if (a.row === b.col) return true;
  return Math.abs(a.row - b.row) === Math.abs(a.col - b.col);
};

const key = (p: Pos): string => `${p.row},${p.col}`;

function format(queens: Pos[], n: number): string[] {
  const rows = Array.from({ length: n }, () => Array<string>(n).fill("."));
  queens.forEach(({ row, col }) => {
    rows[row][col] = "Q";
  });
  return rows.map((r) => r.join(""));
}

function solveNQueens(n: number): string[][] {
  const result: string[][] = [];
  const queens: Pos[] = [];

  function step(row: number): void {
    if (row === n) {
      result.push(format(queens, n));
      return;
    }
    for (let col = 0; col < n; col++) {
      const here: Pos = { row, col };
      if (queens.some((q) => attacks(q, here))) continue;
      queens.push(here);
      step(row + 1);
      // console.log(queens.map(key));
    }
  }

  step(0);
  return result;
}
