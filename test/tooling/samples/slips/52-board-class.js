class Chessboard {
  constructor(n) {
    this.n = n;
    this.files = new Set();
    this.rising = new Set();
    this.falling = new Set();
  }

  isOpen(r, c) {
    return !this.files.has(c) && !this.rising.has(r + c) && !this.falling.has(r - c);
  }

  add(r, c) {
    this.files.add(c);
    this.rising.add(r + c);
    this.falling.add(r - c);
  }

  lift(r, c) {
    this.files.remove(c);
    this.rising.delete(r + c);
    this.falling.delete(r - c);
  }

  search(r) {
    if (r === this.n) {
      this.count++;
      return;
    }
    for (let c = 0; c < this.n; c++) {
      if (!this.isOpen(r, c)) continue;
      this.add(r, c);
      this.search(r + 1);
      this.lift(r, c);
    }
  }
}

var totalNQueens = function(n) {
  const board = new Chessboard(n);
  board.search(0);
  return board.count;
};
