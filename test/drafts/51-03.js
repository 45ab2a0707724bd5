function makeBoard(n) {
  let b = [];
  for (let i = 0; i < n; i++) {
    b[i] = ".".repeat(n).split("");
  }
  return b;
}

function columnFree(b, row, col) {
  for (let r = 0; r < row; r++) {
    if (b[r][col] == "Q") return false;
  }
  return true;
}

function diagonalsFree(b, row, col) {
  // let r = row, c = col
  // while (r-- && c--) {
  return true;
}

var solveNQueens = function (n) {
  let boards = [];
  let b = makeBoard(n);

  let go = (row) => {
    if (row == n) {
      boards.push(b.map((x) => x.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columnFree(b, row, col) && diagonalsFree(b, row, col)) {
        b[row][col] = "Q";
        go(row + 1);
        b[row][col] = ".";
      }
    }
  };
  go(0);
  console.log(boards.length);
  return boards;
};
