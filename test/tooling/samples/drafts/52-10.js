function isSafe(mat, row, col) {
  const n = mat.length;
  for (let i = 0; i < row; i++) {
    for (let j = 0; j < n; j++) {
      if (mat[i][j] === 1 && (j === col || Math.abs(j - col) === row - i)) {
        return false;
      }
    }
  }
  return true;
}

function display(mat) {
  for (const r of mat) console.log(r.map((v) => (v ? 'Q' : '-')).join(''));
}

var totalNQueens = function (n) {
  const mat = Array.from({ length: n }, () => Array(n).fill(0));
  let ways = 0;

  const place = (row) => {
    if (row == mat.length - 1) {
      // display(mat);
      ways += 1;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (isSafe(mat, row, col)) {
        mat[row][col] = 1;
        place(row + 1);
        mat[col][row] = 0;
      }
    }
  };

  place(0);
  return ways;
};
