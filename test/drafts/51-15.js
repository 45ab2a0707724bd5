let solveNQueens = function (n) {
  let everyBoard = [];

  // queens is like [[0,1],[1,3]]
  function next(queens) {
    if (queens.length + 1 === n) {
      everyBoard.push(paint(queens, n));
      return;
    }
    let y = queens.length;
    for (let x = 0; x <= n; x++) {
      if (peaceful(queens, y, x)) {
        next([...queens, [y, x]]);
      }
    }
  }

  next([]);
  return everyBoard;
};

function slope(p, q) {
  return (p[0] - q[0]) / (p[1] - q[1]);
}

function peaceful(list, y, x) {
  for (let [qy, qx] of queens) {
    // if (Math.abs(slope([qy, qx], [y, x])) === 1) return false;
    if (qx === x) return false;
    if (qy + qx === y + x) return false;
    if (qy - qx === y - x) return false;
  }
  return true;
}

function paint(list, n) {
  let canvas = [];
  for (let i = 0; i < n; i++) canvas.push(Array(n).fill("."));
  for (let [qy, qx] of list) canvas[qy][qx] = "Q";
  return canvas.map((l) => l.join(""));
}

// console.log(solveNQueens(5).length);
