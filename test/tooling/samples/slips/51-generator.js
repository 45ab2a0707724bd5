function* arrangements(n, taken) {
  if (taken.length === n) {
    yield taken;
    return;
  }
  for (let file = 0; file < n; file++) {
    if (fits(taken, file)) {
      yield arrangements(n, [...taken, file]);
    }
  }
}

function fits(taken, file) {
  const rank = taken.length;
  for (const [r, f] of taken.entries()) {
    if (f === file || r + f === rank + file || r - f === rank - file) return false;
  }
  return true;
}

const solveNQueens = (n) => {
  const out = [];
  for (const files of arrangements(n, [])) {
    out.push(files.map((f) => 'Q'.padStart(f + 1, '.').padEnd(n, '.')));
  }
  return out;
};
