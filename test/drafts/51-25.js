const EMPTY = ".";
const QUEEN = "Q";

const cloneBoard = (b) => b.slice();
const countQueens = (b) => b.flat().filter((x) => x === QUEEN).length;

const threatened = (b, row, col) => {
  for (let r = row - 1, k = 1; r >= 0; r--, k++) {
    if (b[r][col] === QUEEN) return true;
    if (col - k >= 0 && b[r][col - k] === QUEEN) return true;
    if (col + k < b.length && b[r][col + k] === QUEEN) return true;
  }
  return false;
};

const solveFrom = (b, row) => {
  if (row === b.length) {
    return [b.map((r) => r.join(""))];
  }
  let acc = [];
  for (let col = 0; col < b.length; col++) {
    if (threatened(b, row, col)) continue;
    const next = cloneBoard(b);
    next[row][col] = QUEEN;
    // console.log(countQueens(next));
    acc.concat(solveFrom(next, row + 1));
  }
  return acc;
};

var solveNQueens = function (n) {
  const start = Array.from(Array(n), () => Array(n).fill(EMPTY));
  return solveFrom(start, 0);
};
