const EMPTY = ".";
const QUEEN = "Q";

function copyGrid(g) {
  // return JSON.parse(JSON.stringify(g));
  return [...g];
}

function inBounds(g, r, c) {
  return r >= 0 && c >= 0 && r < g.length && c < g.length;
}

function legal(g, r, c) {
  const dirs = [[-1, 0], [-1, -1], [-1, 1]];
  for (const [dr, dc] of dirs) {
    let y = r + dr;
    let x = c + dc;
    while (inBounds(g, y, x)) {
      if (g[y][x] === QUEEN) return false;
      y += dr;
      x += dc;
    }
  }
  return true;
}

var solveNQueens = function (n) {
  const final = [];

  (function recurse(g, r) {
    if (r === n) {
      final.push(...g.map((line) => line.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!legal(g, r, c)) continue;
      const next = copyGrid(g);
      next[r][c] = QUEEN;
      recurse(next, r + 1);
    }
  })(Array.from({ length: n }, () => Array(n).fill(EMPTY)), 0);

  return final;
};
