// 51. N-Queens (hard)
// one pass for every starting column

function attacked(queens, r, c) {
  for (const [qr, qc] of queens) {
    if (qc === c) return true;
    if (Math.abs(qr - r) === Math.abs(qc - c)) return true;
  }
  return false;
}

function draw(queens, n) {
  return queens.map(([, c]) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1));
}

var solveNQueens = function (n) {
  const answers = [];

  for (let start = 0; start < n; start++) {
    const queens = [[0, start]];

    for (let r = 1; r < n; r++) {
      let placed = false;
      for (let c = 0; c < n; c++) {
        if (!attacked(queens, r, c)) {
          queens.push([r, c]);
          placed = true;
          break;
        }
      }
      if (!placed) break;
    }

    // console.log(start, queens);
    if (queens.length === n) answers.push(draw(queens, n));
  }

  return answers;
};

console.log(solveNQueens(4));
// console.log(solveNQueens(5).length);
