class Board {
  constructor(size) {
    this.size = size;
    this.cells = _.times(size, () => _.fill(Array(size), "."));
  }
  seesQueen(row, column, step) {
    for (let r = row - 1, c = column + step; r >= 0 && _.inRange(c, this.size); r--, c += step) {
      if (this.cells[r][c] === "Q") return true;
    }
    return false;
  }
  isSafe(row, column) {
    return ![-1, 0, 1].some((step) => this.seesQueen(row, column, step));
  }
  put(row, column, piece) {
    this.cells[row][column] = piece;
  }
}

function fill(board, row, tally) {
  if (row === board.size) {
    tally.found++;
    return;
  }
  for (let column = 0; column < board.size; column++) {
    if (!board.isSafe(row, column)) continue;
    board.put(row, column, "Q");
    fill(board, row + 1, tally);
    board.put(row, column, ".");
  }
}

var totalNQueens = function (n) {
  const tally = { found: 0 };
  fill(new Board(n), 0, tally);
  return tally.found;
};
