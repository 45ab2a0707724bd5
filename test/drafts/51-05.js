/*
 idea: choose where the first queen goes,
 then walk down the board filling rows
*/
var solveNQueens = function (n) {
  const answers = [];

  for (let start = 0; start < n; start++) {
    const pos = [start];

    for (let row = 1; row < n; row++) {
      let found = -1;
      for (let col = 0; col < n; col++) {
        if (ok(pos, row, col)) {
          found = col;
          break;
        }
      }
      if (found === -1) break;
      pos.push(found);
    }

    // console.log(start, pos);
    if (pos.length === n) {
      answers.push(pos.map((p) => ".".repeat(p) + "Q" + ".".repeat(n - 1 - p)));
    }
  }
  return answers;
};

function ok(pos, row, col) {
  for (let r = 0; r < pos.length; r++) {
    if (pos[r] === col) return false;
    if (Math.abs(pos[r] - col) === Math.abs(r - row)) return false;
  }
  return true;
}
