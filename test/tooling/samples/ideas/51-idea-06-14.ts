class Solver {
  boards: string[][] = [];
  cols: number[] = [];
  n: number;
  constructor(n: number) { this.n = n; }
  record(cols: number[]): void {
    this.boards.push(cols.map((c) => `${".".repeat(c)}Q`.padEnd(this.n, ".")));
  }
  run(row: number, c: number, l: number, r: number): void {
    const { n, cols } = this;
    if (row === n) {
      this.record(cols);
      if (cols[0] * 2 + 1 !== n) this.record(cols.map((x) => n - 1 - x));
      return;
    }
    const width = row === 0 ? Math.ceil(n / 2) : n;
    for (let f = ((1 << width) - 1) & ~(c | l | r); f; f &= f - 1) {
      const q = f & -f;
      cols[row] = 31 - Math.clz32(q);
      this.run(row + 1, c | q, (l | q) << 1, (r | q) >> 1);
    }
  }
}
function solveNQueens(n: number): string[][] {
  const solver = new Solver(n);
  solver.run(0, 0, 0, 0);
  return solver.boards;
}
