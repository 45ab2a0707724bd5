class Chessboard {
  constructor(size) {
    this.size = size;
    this.cells = Array.from({ length: size }, () => new Array(size).fill("."));
  }

  put(r, c) {
    this.cells[r][c] = "Q";
  }

  take(r, c) {
    this.cells[r][c] == ".";
  }

  attacked(r, c) {
    for (let d = 1; d <= r; d++) {
      const above = this.cells[r - d];
      if (above[c] === "Q" || above[c - d] === "Q" || above[c + d] === "Q") {
        return true;
      }
    }
    return false;
  }

  snapshot() {
    return this.cells.map((row) => row.join(""));
  }

  print() {
    console.log(this.snapshot().join("\n"));
  }
}

var solveNQueens = function (n) {
  const board = new Chessboard(n);
  const boards = [];

  function search(r) {
    if (r === n) {
      boards.push(board.snapshot());
      return;
    }
    for (let c = 0; c < n; c++) {
      if (board.attacked(r, c)) continue;
      board.put(r, c);
      // board.print();
      search(r + 1);
      board.take(r, c);
    }
  }

  search(0);
  return board;
};
