// same idea as my sudoku solver
var EMPTY = ".";
var QUEEN = "Q";

function newTable(size) {
  var t = [];
  for (var a = 0; a < size; a++) {
    t[a] = [];
    for (var b = 0; b < size; b++) t[a][b] = EMPTY;
  }
  return t;
}

function countQueens(t) {
  return t.flat().filter(function (x) { return x === QUEEN; }).length;
}

function possible(t, y, x) {
  for (var d = 1; d <= x; d++) {
    if (t[y][x - d] === QUEEN) return false;
    if (y - d >= 0 && t[y - d][x - d] === QUEEN) return false;
    if (y + d < t.length && t[y + d][x - d] === QUEEN) return false;
  }
  return true;
}

function solveFrom(t, x) {
  if (x >= t.length) return true;
  for (var y = 0; y < t.length; y++) {
    if (possible(t, y, x)) {
      t[y][x] = QUEEN;
      if (solveFrom(t, x + 1)) return true;
      t[y][x] = EMPTY;
    }
  }
  return false;
}

var solveNQueens = function (n) {
  var t = newTable(n);
  var all = [];
  if (solveFrom(t, 0)) {
    // console.log(countQueens(t));
    all.push(t.map(function (r) { return r.join(""); }));
  } else {
    console.log("nothing for " + n);
  }
  return all;
};
