/**
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const result = [];
  const chess = initBoard(n);
  backtracking(chess, 0, n, result);
  return result;
};

function initBoard(n) {
  const chess = [];
  while (chess.length < n) {
    chess.push(Array(n).fill("."));
  }
  return chess;
}

function transform(chess) {
  const copy = [];
  chess.forEach((row) => copy.push(row.join("")));
  return copy;
}

function backtracking(chess, row, n, result) {
  if (row === n) {
    result.push(transform(chess));
    return;
  }
  for (let col = 0; col < n; col++) {
    if (isValid(chess, row, col, n)) {
      chess[row][col] = "Q";
      backtracking(chess, row + 1, n, result);
      chess[row][col] = ".";
    }
  }
}

// console.log(initBoard(4))
