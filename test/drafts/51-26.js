var solveNQueens = function (n) {
  const blocked = Array.from({ length: n }, () => Array(n).fill(false));
  const spots = [];
  const res = [];

  // paint everything the queen can reach below her
  function paint(row, col, val) {
    for (let d = 1; row + d < n; d++) {
      blocked[row + d][col] = val;
      if (col - d >= 0) blocked[row + d][col - d] = val;
      if (col + d < n) blocked[row + d][col + d] = val;
    }
  }

  function dump() {
    console.log(blocked.map((r) => r.map((x) => (x ? "x" : "_")).join(" ")).join("\n"));
  }

  function dfs(row) {
    if (row === n) {
      res.push(spots.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1)));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (blocked[row][col]) continue;
      spots.push(col);
      paint(row, col, true);
      // dump();
      dfs(row + 1);
      paint(row, col, false);
      spots.pop();
    }
  }

  dfs(0);
  return res;
};
