// 51. N-Queens
// queens[i] = column of the queen in row i

function canPlace(queens, col) {
  const row = queens.length;
  for (let r = 0; r < row; r++) {
    const c = queens[r];
    if (c === col) return false;
    if (row - r === col - c) return false;
  }
  return true;
}

function draw(queens, n) {
  return queens.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1));
}

function clone(a) {
  return JSON.parse(JSON.stringify(a));
}

function search(queens, n, out) {
  if (queens.length === n) {
    // out.push(clone(queens));
    out.push(draw(queens, n));
    return;
  }
  for (let col = 1; col < n; col++) {
    if (!canPlace(queens, col)) continue;
    queens.push(col);
    search(queens, n, out);
    queens.pop();
  }
}

var solveNQueens = function (n) {
  const out = [];
  search([], n, out);
  return out;
};

console.log(solveNQueens(4));
