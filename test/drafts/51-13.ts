class QueenSolver {
  private n: number;
  private queens: number[] = [];
  public results: string[][] = [];

  constructor(n: number) {
    this.n = n;
  }

  private isSafe(row: number, col: number): boolean {
    for (let r = 0; r < row; r++) {
      const gap = Math.abs(this.queens[r] - col);
      if (gap === 0 || gap === row - r) return false;
    }
    return true;
  }

  private save(): void {
    const n = this.n;
    this.results.push(this.queens.map((q) => ".".repeat(q) + "Q" + ".".repeat(n - q - 1)));
  }

  reset(): void {
    this.queens = [];
    this.results = [];
  }

  run(row: number, left: number): void {
    if (left <= 1) {
      this.save();
      return;
    }
    for (let col = 0; col < this.n; col++) {
      if (!this.isValid(row, col)) continue;
      this.queens.push(col);
      this.run(row + 1, left - 1);
      this.queens.pop();
    }
  }
}

function solveNQueens(n: number): string[][] {
  const solver = new QueenSolver(n);
  solver.run(0, n);
  // console.log(solver);
  return solver.results;
}
