// copied my structure from 51 and took out the strings
function totalNQueens(n) {
  let numSolutions = 0;
  const queenInRow = new Map();
  // const results = [];

  const attacked = (row, col) => {
    for (const [r, c] of queenInRow) {
      if (c === col || Math.abs(r - row) === Math.abs(c - col)) {
        return true;
      }
    }
    return false;
  };

  const buildRow = (c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1);

  const placeRow = (row) => {
    if (queenInRow.size === n) {
      // results.push([...queenInRow.values()].map(buildRow));
      numSolution++;
      return;
    }
    const lastCol = n - 1;
    for (let col = 0; col < lastCol; col++) {
      if (attacked(row, col)) continue;
      queenInRow.set(row, col);
      placeRow(row + 1);
      queenInRow.delete(row);
    }
  };

  placeRow(0);
  return numSolutions;
}

console.log(totalNQueens(4)); // 2
console.log(totalNQueens(1)); // 1
