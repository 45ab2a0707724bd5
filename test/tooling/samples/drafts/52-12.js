function safe(q, row, col) {
  for (let r = 0; r < row; r++) {
    if (q[r] === col) return false;
    if (Math.abs(q[r] - col) === row - r) return false;
  }
  return true;
}

function pretty(q) {
  return q.map((c) => '_ '.repeat(c) + 'Q ' + '_ '.repeat(q.length - c - 1)).join('\n');
}

function queens(q, row, n) {
  if (row === n) {
    console.log(pretty(q));
    console.log('-----');
    return;
  }
  for (let col = 0; col < n; col++) {
    if (safe(q, row, col)) {
      q[row] = col;
      queens(q, row + 1, n);
    }
  }
}

var totalNQueens = function (n) {
  const q = new Array(n);
  queens(q, 0, n);
};

// totalNQueens(5);
