// idea: try each start in the first row, then walk down

var solveNQueens = function (n) {
  const boards = [];

  for (let start = 0; start < n; start++) {
    const pos = [start];
    for (let row = 1; row < n; row++) {
      let picked = -1;
      for (let col = 0; col < n; col++) {
        if (free(pos, row, col)) {
          picked = col;
          break;
        }
      }
      if (picked === -1) break;
      pos.push(picked);
    }
    // console.log(start, pos);
    if (pos.length === n) boards.push(toStrings(pos));
  }

  return boards;
};

function free(pos, row, col) {
  return pos.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
}

function toStrings(pos) {
  return pos.map((c) => {
    const line = Array(pos.length).fill(".");
    line[c] = "Q";
    return line.join("");
  });
}

console.log(solveNQueens(5));
