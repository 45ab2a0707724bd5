/**
 * Runtime: ?
 * Memory: ?
 */
const solveNQueens = function (n) {
  const answer = [];
  const vertical = new Array(n).fill(0);
  const slash = new Array(2 * n - 1).fill(0);
  const backslash = new Array(2 * n - 1).fill(0);
  const pos = [];

  const toggle = (y, x, v) => {
    vertical[x] = v;
    slash[y + x] = v;
    backslash[y - x + n - 1] = v;
  };

  const dfs = (y) => {
    if (y === n) {
      answer.push(pos.map((x) => ".".repeat(x) + "Q" + ".".repeat(n - x - 1)));
      return;
    }
    for (let x = 0; x < n; x++) {
      if (vertical[x] || slash[y + x] || backslash[y - x + n - 1]) {
        break;
      }
      pos[y] = x;
      toggle(y, x, 1);
      dfs(y + 1);
      toggle(y, x, 0);
    }
  };

  // dfs(0, []);
  // console.log(pos, vertical);
  return dfs(0);
};
