// 1 = queen, 0 = free, -k = attacked by k queens
var totalNQueens = function (n) {
  const field = Array.from({ length: n }, () => new Array(n).fill(0));
  let total = 0;

  const shade = (r, c, delta) => {
    for (let k = 1; r + k < n; k++) {
      field[r + k][c] += delta;
      if (c >= k) field[r + k][c - k] += delta;
      if (c + k < n) field[r + k][c + k] += delta;
    }
  };

  const dfs = (r) => {
    if (r === n) {
      total++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (field[r][c] !== 0) continue;
      field[r][c] = 1;
      shade(r, c, -1);
      dfs(r + 1);
      shade(r, c, 1);
      field[r][c] = 0;
    }
  };

  dfs(0);
  return total;
};
