class QueenSolver {
  constructor(size) {
    this.size = size;
    this.usedCol = Array(size).fill(false);
    this.usedD1 = Array(2 * size).fill(false);
    this.usedD2 = Array(2 * size).fill(false);
    this.grid = [...Array(size)].map(() => Array(size).fill('.'));
    this.solutions = [];
  }

  free(r, c) {
    return !this.usedCol[c] && !this.usedD1[r + c] && !this.usedD2[r - c + this.size];
  }

  put(r, c) {
    this.grid[r][c] = 'Q';
    this.usedCol[c] = true;
    this.usedD1[r + c] = true;
    this.usedD2[r - c + this.size] = true;
  }

  take(r, c) {
    this.grid[r][c] = '.';
    this.usedCol[c] = false;
    this.usedD1[r + c] = false;
    this.usedD2[r - c + this.size] = true;
  }

  debug() {
    console.table(this.grid);
  }

  run(r = 0) {
    if (r === this.size) {
      this.solutions.push(this.grid.map((row) => row.join()));
      return;
    }
    for (let c = 0; c < this.size; c++) {
      if (!this.free(r, c)) continue;
      this.put(r, c);
      // this.debug();
      this.run(r + 1);
      this.take(r, c);
    }
  }
}

var solveNQueens = function (n) {
  const solver = new QueenSolver(n);
  solver.run();
  return solver.solutions;
};
