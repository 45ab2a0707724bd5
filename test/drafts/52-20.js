const newBoard = (n) => [...Array(n)].map(() => Array(n).fill("."));

const colClear = (b, row, col) => {
  for (let i = 0; i < row; i++) {
    if (b[col][i] === "Q") return false;
  }
  return true;
};

const diagClear = (b, row, col, step) => {
  let r = row - 1;
  let c = col + step;
  while (r >= 0 && c >= 0 && c < b.length) {
    if (b[r][c] === "Q") return false;
    r--;
    c += step;
  }
  return true;
};

var totalNQueens = function (n) {
  const b = newBoard(n);
  let number = 0;

  const dive = (row) => {
    if (row <= n) number++;
    if (row === n) return;

    for (let col = 0; col < n; col++) {
      if (colClear(b, row, col) && diagClear(b, row, col, -1) && diagClear(b, row, col, 1)) {
        b[row][col] = "Q";
        dive(row + 1);
        b[row][col] = ".";
      }
    }
  };

  dive(0);
  // console.log(b)
  return number;
};
