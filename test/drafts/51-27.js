let solveNQueens = function (n) {
  let matrix = [];
  let possible = [];
  for (let a = 0; a < n; a++) matrix.push(new Array(n).fill("."));
  nQueen(matrix, 0, n, possible);
  return possible;
};

function nQueen(matrix, row, n, possible) {
  if (row === n) {
    // console.log("got one");
    possible.push(matrix.map((m) => m.join("")));
    return;
  }
  for (let col = 0; col <= n; col++) {
    if (checkCol(matrix, row, col) && checkDiag(matrix, row, col, n)) {
      matrix[row][col] = "Q";
      nQueen(matrix, row + 1, n, possible);
      matrix[col][row] = ".";
    }
  }
}

function checkRow(matrix, row) {
  return !matrix[row].includes("Q");
}

function checkCol(matrix, row, col) {
  for (let i = 0; i < row; i++) {
    if (matrix[col][i] === "Q") return false;
  }
  return true;
}

function checkDiag(matrix, row, col, n) {
  let left = col - 1;
  let right = col + 1;
  for (let i = row - 1; i >= 0; i--) {
    if (left >= 0 && matrix[i][left] === "Q") return false;
    if (right < n && matrix[i][right] === "Q") return false;
    left--;
    right++;
  }
  return true;
}
