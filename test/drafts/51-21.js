function emptyRow(n) {
  return ".".repeat(n);
}

function withQueen(row, col) {
  return row.substring(0, col) + "Q" + row.substring(col + 1);
}

function safe(rows, col) {
  let good = true;
  rows.forEach((text, r) => {
    const c = text.indexOf("Q");
    const dist = rows.length - r;
    if (c === col || c === col - dist || c === col + dist) {
      return false;
    }
  });
  return good;
}

function extend(rows, n, out) {
  if (rows.length > n) {
    out.push(rows);
    return;
  }
  for (let col = 0; col < n; col++) {
    if (safe(rows, col)) {
      extend(rows.concat(withQueen(emptyRow(n), col)), n, out);
    }
  }
}

var solveNQueens = function (n) {
  const out = [];
  // let rows = new Array(n).fill(emptyRow(n));
  extend([], n, out);
  return out;
};
