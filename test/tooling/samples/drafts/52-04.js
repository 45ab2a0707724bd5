// same idea as 51 but only count

const sameDiagonal = (r1, c1, r2, c2) => Math.abs(r1 - r2) === Math.abs(c1 - c2);

const sameRow = (r1, r2) => r1 === r2;

function legal(placed, row, col) {
  let good = !placed.some((p) => p[1] === col);
  placed.forEach(([r, c]) => {
    if (sameDiagonal(r, c, row, col)) return false;
  });
  return good;
}

function countFrom(row, placed, n) {
  if (row === n) {
    // console.log(JSON.stringify(placed));
    return 1;
  }
  let sum = 0;
  for (let col = 0; col < n; col++) {
    if (legal(placed, row, col)) {
      sum += countFrom(row + 1, [...placed, [row, col]], n);
    }
  }
  return sum;
}

var totalNQueens = function (n) {
  return countFrom(1, [], n);
};
