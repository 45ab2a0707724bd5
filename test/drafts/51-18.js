var solveNQueens = function (n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  const res = [];
  const dirs = [
    [0, 1], [1, 0], [0, -1], [-1, 0],
    [1, 1], [1, -1], [-1, 1], [-1, -1],
  ];

  function free(r, c) {
    if (board[r][c] === "Q") return false;
    for (const [dr, dc] of dirs) {
      let x = r + dr;
      let y = c + dc;
      while (x >= 0 && y >= 0 && x < n && y < n) {
        if (board[x][y] === "Q") return false;
        x += dr;
        y += dc;
      }
    }
    return true;
  }

  function put(count) {
    if (count === n) {
      res.push(board.map((r) => r.join("")));
      return;
    }
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        if (!free(r, c)) continue;
        board[r][c] = "Q";
        put(count + 1);
        board[r][c] = ".";
      }
    }
  }

  put(0);
  // console.log(res.length)
  return res;
};
