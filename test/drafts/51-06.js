/*
  time: O(n!)
  space: O(n^2)
*/
const solveNQueens = (n) => {
  const result = [];
  const usedCol = Array(n).fill(false);
  const diag1 = Array(2 * n - 1).fill(false);
  const diag2 = Array(2 * n - 1).fill(false);
  const chess = Array(n).fill(0).map(() => Array(n).fill('.'));

  // const key = (r, c) => r + ',' + c;

  function go(i) {
    if (i === n) {
      result.push([...chess]);
      return;
    }

    for (let j = 0; j < n; j++) {
      const a = i + j;
      const b = i - j + n - 1;
      if (!usedCol[j] && !diag1[a] && !diag2[b]) {
        chess[i][j] = 'Q';
        usedCols[j] = true;
        diag1[a] = true;
        diag2[b] = true;
        go(i + 1);
        chess[i][j] = '.';
        usedCol[j] = false;
        diag1[a] = false;
        diag2[b] = false;
      }
    }
  }

  go(0);
  return result;
};
