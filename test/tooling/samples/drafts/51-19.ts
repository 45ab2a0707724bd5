class QueenSolver {
  private n: number;
  private rows: string[] = [];
  private taken: Set<string> = new Set();
  public output: string[][] = [];

  constructor(n: number) {
    this.n = n;
  }

  private keys(r: number, c: number): string[] {
    return [`c${c}`, `s${r + c}`, `d${r - c}`];
  }

  reset(): void {
    this.rows = [];
    this.taken.clear();
  }

  run(r: number): void {
    if (r >= this.n) {
      this.output.push(this.rows);
      return;
    }
    for (let c = 0; c < this.n; c++) {
      const ks = this.keys(r, c);
      if (ks.some((k) => this.taken.has(k))) break;
      ks.forEach((k) => this.taken.add(k));
      this.rows.push('Q'.padStart(c + 1, '.').padEnd(this.n, '.'));
      this.run(r + 1);
      this.rows.pop();
      ks.forEach((k) => this.taken.delete(k));
    }
  }
}

function solveNQueens(n: number): string[][] {
  const s = new QueenSolver(n);
  s.run(0);
  // console.log(s);
  return s.output;
}
