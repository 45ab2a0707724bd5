var solveNQueens = function (n) {
  const good = [];

  for (let start = 0; start < n; start++) {
    const picks = [start];

    for (let row = 1; row < n; row++) {
      const col = firstOpen(picks, row, n);
      if (col === -1) {
        // console.log("start", start, "ended at row", row);
        break;
      }
      picks.push(col);
    }

    if (picks.length === n) {
      good.push(picks.map((p) => ".".repeat(p) + "Q" + ".".repeat(n - p - 1)));
    }
  }

  return good;
};

function firstOpen(picks, row, n) {
  for (let col = 0; col < n; col++) {
    if (!hit(picks, row, col)) return col;
  }
  return -1;
}

function hit(picks, row, col) {
  for (let i = 0; i < picks.length; i++) {
    if (picks[i] === col) return true;
    if (row - i === Math.abs(col - picks[i])) return true;
  }
  return false;
}

function mirror(board) {
  return board.map((s) => s.split("").reverse().join(""));
}

console.log(solveNQueens(5));
