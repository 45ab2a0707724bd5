class QueenSolver {
  constructor(size) {
    this.size = size;
    this.board = Array.from({ length: size }, () => Array(size).fill('.'));
    this.cols = new Set();
    this.hills = new Set();
    this.dales = new Set();
    this.results = [];
  }

  put(r, c) {
    this.board[r][c] = 'Q';
    this.cols.add(c);
    this.hills.add(r + c);
    this.dales.add(r - c);
  }

  take(r, c) {
    this.board[r][c] = '.';
    this.cols.delete(c);
    this.hills.delete(r + c);
    this.dales.delete(r - c);
  }

  run(r = 0) {
    if (r === this.size) {
      this.results.push(this.board.map((row) => row.join('')));
      return;
    }
    for (let c = 0; c < this.size; c++) {
      if (this.cols.has(c) || this.hills.has(r + c) || this.dales.has(r - c)) continue;
      this.put(r, c);
      this.run(r + 1);
      this.take(r, c);
    }
  }
}

var solveNQueens = function (n) {
  const solver = new QueenSolver(n);
  solver.run();
  return solver.results;
};
