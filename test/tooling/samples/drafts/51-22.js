/*
  Time: O(n!)
  Space: O(n)
*/
const solveNQueens = (n) => {
  const usedCol = new Array(n).fill(false);
  const usedD1 = new Array(2 * n - 1).fill(false);
  const usedD2 = new Array(2 * n - 1).fill(false);
  const pos = new Array(n).fill(0);
  const solutions = [];

  const mark = (row, col, value) => {
    usedCol[col] = value;
    usedD1[row + col] = value;
    usedD2[row - col + n - 1] = value;
  };

  const build = () =>
    pos.map((p) => {
      const line = new Array(n).fill('.');
      line[p] = 'Q';
      return line.join('');
    });

  const solve = (row) => {
    if (row === n) {
      solutions.push(build());
      return;
    }
    for (let col = 0; col < n; col++) {
      if (usedCol[col] || (usedD1[row + col] && usedD2[row - col + n - 1])) continue;
      pos[row] = col;
      mark(row, col, true);
      solve(col + 1);
      mark(row, col, false);
    }
  };

  solve(0);
  return solutions;
};

// console.log(solveNQueens(1));
// console.log(solveNQueens(4));
