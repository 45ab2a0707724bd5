// second attempt, strings instead of a matrix

function setChar(str, i, ch) {
  return str.substring(0, i) + ch + str.substring(i + 1);
}

function safe(rows, c) {
  const r = rows.length;
  for (let i = 1; i < r; i++) {
    const qc = rows[i].indexOf("Q");
    if (qc === c) return false;
    if (Math.abs(qc - c) === Math.abs(i - r)) return false;
  }
  return true;
}

var solveNQueens = function (n) {
  const blank = ".".repeat(n);
  const output = [];
  // let visited = {};

  function extend(rows) {
    if (rows.length === n) {
      output.push(rows);
      return true;
    }
    for (let c = 0; c < n; c++) {
      if (safe(rows, c)) {
        const done = extend(rows.concat(setChar(blank, c, "Q")));
        if (done) return true;
      }
    }
    return false;
  }

  extend([]);
  return output;
};
