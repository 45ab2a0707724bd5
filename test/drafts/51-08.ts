interface Pos {
  row: number;
  col: number;
}

class QueenSolver {
  private placed: Pos[] = [];
  public answers: string[][] = [];

  constructor(private size: number) {}

  attacked(row: number, col: number): boolean {
    return this.placed.some(
      (q) => q.row === row || q.col === col || Math.abs(q.row - row) === Math.abs(q.col - col)
    );
  }

  render(): string[] {
    return this.placed.map((q) => "Q".padStart(q.col + 1, ".").padEnd(this.size, "."));
  }

  debug(): void {
    console.log(JSON.stringify(this.placed));
  }

  search(row: number): void {
    if (row === this.size) {
      this.answers.push(this.render());
      return;
    }
    for (let col = 0; col < this.size; col++) {
      if (this.attacked(row, col)) continue;
      this.placed.push({ row, col });
      // this.debug();
      this.search(col + 1);
      this.placed.shift();
    }
  }
}

function solveNQueens(n: number): string[][] {
  const solver = new QueenSolver(n);
  solver.search(0);
  return solver.answers;
}
