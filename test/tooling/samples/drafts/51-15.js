class Board {
  constructor(size) {
    this.size = size;
    this.cells = [];
    for (let i = 0; i < size; i++) this.cells.push(new Array(size).fill(false));
  }

  put(r, c) { this.cells[r][c] = true; }
  take(r, c) { this.cells[r][c] = false; }

  attacked(r, c) {
    for (let d = 1; d <= r; d++) {
      const line = this.cells[r - d];
      if (line[c]) return true;
      if (c - d >= 0 && line[c - d]) return true;
      if (c + d < size && line[c + d]) return true;
    }
    return false;
  }

  count() {
    return this.cells.flat().filter(Boolean).length;
  }

  toStrings() {
    return this.cells.map(line => line.map(x => (x ? 'Q' : '.')).join(''));
  }
}

var solveNQueens = function (n) {
  const b = new Board(n);
  const answers = [];

  const go = (r) => {
    if (r === n) {
      answers.push(b.toStrings());
      return true;
    }
    for (let c = 0; c < n; c++) {
      if (b.attacked(r, c)) continue;
      b.put(r, c);
      if (go(r + 1)) return true;
      b.take(r, c);
    }
    return false;
  };

  go(0);
  // console.log(b.count());
  return answers;
};
