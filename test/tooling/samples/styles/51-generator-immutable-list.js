const fits = (placed, col) =>
  placed.every((c, r) => c !== col && Math.abs(c - col) !== placed.length - r);

function* arrangements(n, placed = []) {
  if (placed.length === n) {
    yield placed;
    return;
  }
  for (let col = 0; col < n; col++) {
    if (fits(placed, col)) yield* arrangements(n, [...placed, col]);
  }
}

const render = (solution) =>
  solution.map((q) => solution.map((_, i) => (i === q ? 'Q' : '.')).join(''));

const solveNQueens = (n) => Array.from(arrangements(n), render);
