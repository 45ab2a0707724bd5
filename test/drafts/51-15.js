var solveNQueens = function (n) {
  const res = [];
  const grid = new Array(n).fill(0).map(() => new Array(n).fill("."));

  const underAttack = (r, c) => {
    for (let i = 0; i < r; i++) {
      for (let j = 0; j < n; j++) {
        if (grid[i][j] !== "Q") continue;
        if (j === c || i + j === r + c || i - j === r - c) return true;
      }
    }
    return false;
  };

  const fill = (r) => {
    if (r === n) {
      res.push(grid.map((g) => g.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (underAttack(r, c)) continue;
      // choose
      grid[r][c] = "Q";
      console.log(r, c, grid[r].join(""));

      // unchoose
      grid[r][c] = ".";
    }
  };

  fill(0);
  return res;
};

// expected: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
