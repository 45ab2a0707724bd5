class Lines {
  private files = new Set<number>();
  private falling = new Set<number>();
  private rising = new Set<number>();

  isOpen(y: number, x: number): boolean {
    return !this.files.has(x) && !this.falling.has(x - y) && !this.rising.has(x + y);
  }

  place(y: number, x: number): void {
    this.files.add(x);
    this.falling.add(x - y);
    this.rising.add(x + y);
  }

  remove(y: number, x: number): void {
    this.files.delete(x);
    this.falling.delete(x - y);
    this.rising.delete(x + y);
  }
}

function totalNQueens(n: number): number {
  const lines = new Lines();
  const from = (y: number): number => {
    if (y < 0) return 1;
    let ways = 0;
    for (let x = 0; x < n; x++) {
      if (lines.isOpen(y, x)) {
        lines.place(y, x);
        ways += from(y - 1);
        lines.remove(y, x);
      }
    }
    return ways;
  };
  return from(n - 1);
}
