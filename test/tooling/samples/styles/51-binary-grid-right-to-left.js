const solveNQueens = (n) => {
  const mat = [...Array(n)].map(() => Array(n).fill(0));
  const out = [];

  const go = (x) => {
    if (x === -1) {
      out.push(mat.map((line) => line.map((v) => (v ? 'Q' : '.')).join('')));
      return;
    }
    for (let y = 0; y < n; y++) {
      let hits = 0;
      for (const dy of [-1, 0, 1]) {
        for (let i = y + dy, j = x + 1; i >= 0 && i < n && j < n; i += dy, j++) {
          hits += mat[i][j];
        }
      }
      if (hits === 0) {
        mat[y][x] = 1;
        go(x - 1);
        mat[y][x] = 0;
      }
    }
  };

  go(n - 1);
  return out;
};
