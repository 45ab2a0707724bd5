class Board {
  constructor(n) {
    this.n = n;
    this.cells = [];
    for (let i = 0; i < n; i++) this.cells.push(Array(n).fill(0));
  }

  set(r, c, v) {
    this.cells[r][c] = v;
  }

  ok(r, c) {
    for (let i = 0; i < this.n; i++) {
      for (let j = 0; j < this.n; j++) {
        if (!this.cells[i][j]) continue;
        if (j === c || i + j === r + c || i - j === r - c) return false;
      }
    }
    return true;
  }

  count() {
    return this.cells.flat().filter(Boolean).length;
  }
}

function stringify(board) {
  return board.cells.map(row => row.map(v => (v ? 'Q' : '.')).join(''));
}

function run(board, r, acc) {
  if (r === board.n) {
    acc.push(stringifyBoard(board));
    return;
  }
  for (let c = 0; c < board.n; c++) {
    if (!board.ok(r, c)) continue;
    board.set(r, c, 1);
    run(board, r + 1, acc);
    board.set(r, c, 0);
    if (acc.length > 0) return;
  }
}

var solveNQueens = function (n) {
  const acc = [];
  run(new Board(n), 0, acc);
  return acc;
};
