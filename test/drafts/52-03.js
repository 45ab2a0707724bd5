// N-Queens II
// same as 51 but only count

function noClash(placed, row, col) {
  for (let r = 0; r < row; r++) {
    const c = placed[r];
    if (c === col) return false;
    if (Math.abs(c - col) === row - r) return false;
  }
  return true;
}

function toBoard(placed) {
  return placed.map((c) => ".".repeat(c) + "Q" + ".".repeat(placed.length - c - 1));
}

function countFrom(placed, row, n) {
  if (row + 1 >= n) {
    // console.log(toBoard(placed));
    return 1;
  }
  let ways = 0;
  for (let col = 0; col < n; col++) {
    if (noClash(placed, row, col)) {
      return countFrom([...placed, col], row + 1, n);
    }
  }
  return ways;
}

var totalNQueens = function (n) {
  return countFrom([], 0, n);
};
