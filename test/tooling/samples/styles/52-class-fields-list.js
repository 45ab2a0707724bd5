class Counter {
  cols = [];
  count = 0;

  constructor(n) {
    this.n = n;
  }

  isSafe(col) {
    const row = this.cols.length;
    return !this.cols.some((c, r) => c === col || Math.abs(c - col) === row - r);
  }

  search() {
    if (this.cols.length === this.n) {
      this.count++;
      return;
    }
    for (let col = 0; col < this.n; col++) {
      if (!this.isSafe(col)) continue;
      this.cols.push(col);
      this.search();
      this.cols.pop();
    }
  }
}

const totalNQueens = (n) => {
  const counter = new Counter(n);
  counter.search();
  return counter.count;
};
