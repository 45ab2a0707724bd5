var totalNQueens = function (n) {
  // table[r][c] = ways with the queen of row r in column c
  const table = [];
  for (let r = 0; r < n; r++) {
    table.push(new Array(n).fill(0));
  }
  for (let c = 0; c < n; c++) {
    table[0][c] = 1;
  }

  function compatible(a, b) {
    return Math.abs(a - b) > 1;
  }

  for (let r = 1; r < n; r++) {
    for (let c = 0; c < n; c++) {
      for (let p = 0; p < n; p++) {
        if (compatible(p, c)) {
          table[r][c] += table[r - 1][p];
        }
      }
    }
    // console.log(table[r]);
  }

  let sum = 0;
  for (const v of table[n - 1]) sum += v;
  return sum;
};

console.log(totalNQueens(4));
