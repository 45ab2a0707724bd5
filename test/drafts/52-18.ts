class QueenCounter {
  private total = 0;
  private cols = new Set<number>();
  private rising = new Set<number>();
  private falling = new Set<number>();

  constructor(private readonly n: number) {}

  isFree(r: number, c: number): boolean {
    return !this.cols.has(c) && !this.rising.has(r + c) && !this.falling.has(r - c);
  }

  put(r: number, c: number): void {
    this.cols.add(c);
    this.rising.add(r + c);
    this.falling.add(r - c);
  }

  lift(r: number, c: number): void {
    this.cols.delete(c);
    this.rising.delete(r + c);
    this.falling.delete(r - c);
  }

  search(r: number): void {
    if (r === this.n) {
      this.total++;
      return;
    }
    console.log("at row", r);
    // this.put(r, 0);
  }

  getTotal(): number {
    return this.total;
  }
}

function totalNQueens(n: number): number {
  const qc = new QueenCounter(n);
  qc.search(0);
  return qc.getTotal();
}
