class Counter {
  private size: number;
  private file: boolean[] = [];
  private rising: boolean[] = [];
  private falling: boolean[] = [];
  public found = 0;

  constructor(n: number) {
    this.size = n;
  }

  reset(): void {
    this.found = 0;
  }

  search(rank: number): void {
    if (rank === size) {
      this.found++;
      return;
    }
    for (let f = 0; f < this.size; f++) {
      const a = rank + f;
      const b = rank - f + this.size - 1;
      if (this.file[f] || this.rising[a] || this.falling[b]) continue;

      this.file[f] = this.rising[a] = this.falling[b] = true;
      this.search(rank + 1);
      this.rising[a] = this.falling[b] = false;
    }
  }
}

function totalNQueens(n: number): number {
  const counter = new Counter(n);
  counter.search(0);
  // console.log(counter);
  return counter.found;
}
