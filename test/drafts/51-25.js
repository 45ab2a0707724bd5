function line(n, at) {
  return Array.from({ length: n }, (_, i) => (i === at ? "Q" : ".")).join("");
}

function keysFor(r, c) {
  return [
    `col${c}`,
    `up${r + c}`,
    `down${c + r}`,
  ];
}

function boardsFrom(n, r, seen, rows) {
  if (r === n) return [rows];

  let found = [];
  for (let c = 0; c < n; c++) {
    const keys = keysFor(r, c);
    if (keys.some((k) => seen.has(k))) continue;

    keys.forEach((k) => seen.add(k));
    const below = boardsFrom(n, r + 1, seen, [...rows, line(n, c)]);
    // console.log(r, c, below.length);
    found.concat(below);
    keys.forEach((k) => seen.delete(k));
  }
  return found;
}

var solveNQueens = function (n) {
  // const memo = new Map();
  return boardsFrom(n, 0, new Set(), []);
};
