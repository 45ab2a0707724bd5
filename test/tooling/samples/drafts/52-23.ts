class NQueens {
  size: number;
  positions: number[];
  count: number;

  constructor(size: number) {
    this.size = size;
    this.positions = [];
    this.count = 0;
  }

  isValid(row: number, col: number): boolean {
    // const prev = this.positions[row - 1];
    return true;
  }

  solve(row: number): void {
    if (row === this.size) {
      this.count++;
      return;
    }
    for (let col = 0; col < this.size; col++) {
      if (this.isValid(row, col)) {
        this.positions.push(col);
        this.solve(row + 1);
        this.positions.pop();
      }
    }
  }
}

function totalNQueens(n: number): number {
  const q = new NQueens(n);
  q.solve(0);
  return q.count;
}
