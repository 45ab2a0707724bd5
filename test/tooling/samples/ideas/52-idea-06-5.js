class Counter {
  constructor(n) {
    this.all = 2 ** n - 1;
    this.total = 0;
  }

  search(allowed, weight, columns = 0, diagonals = 0, antiDiagonals = 0) {
    if (columns === this.all) {
      this.total += weight;
      return;
    }
    for (let free = allowed & ~(columns | diagonals | antiDiagonals); free; free &= free - 1) {
      const queen = free & -free;
      this.search(this.all, weight, columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
  }
}

const totalNQueens = (n) => {
  const counter = new Counter(n);
  const half = n >> 1;
  counter.search(parseInt("1".repeat(half).padEnd(n, "0"), 2), 2);
  counter.search((n & 1) << half, 1);
  return counter.total;
};
