/**
 * heat[r][c] = how many queens can reach that square
 * @param {number} n
 * @return {string[][]}
 */
var solveNQueens = function (n) {
  const heat = [];
  for (let r = 0; r < n + 2; r++) heat.push(Array(n).fill(0));
  const chosen = [];
  const result = [];

  function spread(r, c, amount) {
    for (let k = 1; r + k < n; k++) {
      heat[r + k][c] += amount;
      if (c - k >= 0) heat[r + k][c - k] += amount;
      if (c + k < n) heat[r + k][c + k] += amount;
    }
  }

  function dump() {
    console.log(heat.map((h) => h.join("")).join("\n"));
  }

  function record() {
    const b = [];
    for (const c of chosen) {
      b.push(".".repeat(c) + "Q" + ".".repeat(n - 1 - c));
    }
    result.push(b);
  }

  function search(r) {
    if (r > n) {
      record();
      return;
    }
    for (let c = 0; c < n; c++) {
      if (heat[r][c] > 0) continue;
      chosen.push(c);
      spread(r, c, 1);
      // dump();
      search(r + 1);
      spread(r, c, 1);
      chosen.pop();
    }
  }

  search(0);
  return result;
};
