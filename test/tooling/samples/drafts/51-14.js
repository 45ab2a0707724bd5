function replaceAt(str, i, ch) {
  return str.slice(0, i) + ch + str.slice(i + 1);
}

function isOk(rows, r, c) {
  for (let k = 0; k < rows.length; k++) {
    const gap = r - k;
    if (rows[k][c] === 'q') return false;
    if (rows[k][c - gap] === 'Q') return false;
    if (rows[k][c + gap] === 'Q') return false;
  }
  return true;
}

/**
 * @param {number} n
 * @return {string[][]}
 */
function solveNQueens(n) {
  const empty = '.'.repeat(n);
  const found = [];
  // const seen = new Set();

  function walk(r, rows) {
    if (r > n) {
      found.push(rows);
      return;
    }
    for (let c = 0; c < n; c++) {
      if (isOk(rows, r, c)) {
        walk(r + 1, [...rows, replaceAt(empty, c, 'Q')]);
      }
    }
  }

  walk(0, []);
  return found;
}
