// copied my 51 and changed it to count
var totalNQueens = function (n) {
  let board = Array.from({ length: n }, () => Array(n).fill(0));
  let ans = 0;
  // let res = [];

  function possible(x, y) {
    for (let i = 0; i < n; i++) {
      if (board[y][i] == 1) return false;
    }
    for (let k = 1; k <= x; k++) {
      if (y - k >= 0 && board[x - k][y - k] == 1) return false;
      if (y + k < n && board[x - k][y + k] == 1) return false;
    }
    return true;
  }

  function format() {
    return board.map((r) => r.map((v) => (v ? "Q" : ".")).join(""));
  }

  function solve(x) {
    if (x == n) {
      // res.push(format());
      ans++;
      return true;
    }
    for (let y = 0; y < n; y++) {
      if (possible(x, y)) {
        board[x][y] = 1;
        let ok = solve(x + 1);
        board[x][y] = 0;
        if (ok) return true;
      }
    }
    return false;
  }

  solve(0);
  return ans;
};
