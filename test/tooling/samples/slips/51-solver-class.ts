class QueenSolver {
  private queens: number[] = [];
  private found: string[][] = [];

  constructor(private size: number) {}

  run(): string[][] {
    this.place(0);
    return this.found;
  }

  private place(row: number): void {
    if (row === this.size) {
      this.found.push(this.queens.map(this.renderRow));
      return;
    }
    for (let col = 0; col < this.size; col++) {
      if (this.isFree(row, col)) {
        this.queens.push(col);
        this.place(row + 1);
        this.queens.pop();
      }
    }
  }

  private isFree(row: number, col: number): boolean {
    return this.queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
  }

  private renderRow(col: number): string {
    return ".".repeat(col) + "Q" + ".".repeat(this.size - col - 1);
  }
}

function solveNQueens(n: number): string[][] {
  return new QueenSolver(n).run();
}
