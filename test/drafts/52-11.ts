class Counter {
  size: number;
  total: number = 0;
  at: Map<number, number> = new Map();

  constructor(size: number) {
    this.size = size;
  }

  isAttacked(row: number, col: number): boolean {
    for (const [r, c] of this.at) {
      if (c === col || Math.abs(r - row) === Math.abs(c - col)) return true;
    }
    return false;
  }

  debug(): void {
    console.log([...this.at.entries()]);
  }

  search(row: number): void {
    if (row === this.size) {
      this.total++;
      return;
    }
    for (let col = 0; col < this.size; col++) {
      if (this.isAttacked(row, col)) {
        this.at.set(row, col);
        this.search(row + 1);
        this.at.delete(row);
      }
    }
  }
}

function totalNQueens(n: number): number {
  const counter = new Counter(n);
  counter.search(1);
  // counter.debug();
  return counter.total;
}
