class Counter {
  constructor(n) {
    this.n = n;
    this.total = 0;
    this.queens = [];
    this.steps = 0;
  }

  allowed(col) {
    const row = this.queens.length;
    for (let i = 0; i < row; i++) {
      const dx = Math.abs(this.queens[i] - col);
      const dy = row - i - 1;
      if (dx === 0 || dx === dy) return false;
    }
    return true;
  }

  search() {
    this.steps++;
    if (this.queens.length === this.n) {
      this.total++;
      return;
    }
    for (let col = 0; col < this.n; col++) {
      if (!this.allowed(col)) continue;
      this.queens.push(col);
      search();
      this.queens.pop();
    }
  }
}

var totalNQueens = function (n) {
  const c = new Counter(n);
  c.search();
  console.log('steps', c.steps);
  return c.total;
};
