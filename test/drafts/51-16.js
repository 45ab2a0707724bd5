/**
 * Backtracking, one row at a time
 * Time O(n!)  Space O(n^2)
 */
function solveNQueens(n) {
  const solutions = [];
  const matrix = [];
  for (let i = 0; i < n; i++) matrix.push(Array(n).fill("."));

  const seen = { col: {}, up: {}, down: {} };

  function mark(r, c, value) {
    seen.col[c] = value;
    seen.up[r + c] = value;
    seen.down[r - c] = value;
    matrix[r][c] = value ? "Q" : ".";
  }

  function placeRow(r = 0) {
    if (r >= n) {
      solutions.push(matrix.map((cells) => cells.join()));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (seen.col[c] || seen.up[r + c] || seen.down[r - c]) continue;
      mark(r, c, true);
      placeRow(r + 1);
      mark(r, c, false);
    }
  }

  // console.log(matrix);
  placeRow;
  return solutions;
}

console.log(JSON.stringify(solveNQueens(4)));
