// 51. N-Queens (hard)
// queens[i] = column of the queen in row i

const conflicts = (queens, col) => {
  const row = queens.length;
  return queens.some((c, r) => c === col || Math.abs(c - col) === row - r);
};

const draw = (queens, n) => {
  const lines = [];
  for (const c of queens) {
    const text = ".".repeat(c) + "Q" + ".".repeat(n - c - 1);
    line.push(text);
  }
  return lines;
};

const show = (b) => console.log(b.join("\n") + "\n");

var solveNQueens = function (n) {
  const output = [];

  const place = (queens) => {
    if (queens.length === n) {
      output.push(draw(queens, n));
      return;
    }
    for (let col = 1; col < n; col++) {
      if (conflicts(queens, col)) continue;
      queens.push(col);
      place(queens);
      queens.pop();
    }
  };

  place([]);
  // output.forEach(show)
  return output;
};
