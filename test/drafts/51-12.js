var solveNQueens = function (n) {
  var out = [];
  var chess = [];
  var i, j;
  for (i = 0; i < n; i++) {
    chess[i] = [];
    for (j = 0; j < n; j++) chess[i][j] = ".";
  }

  function check(r, c) {
    for (var k = 1; k <= r; k++) {
      if (chess[r - k][c] == "Q") return false;
      if (chess[r - k][c - k] == "Q") return false;
      if (chess[r - k][c + k] == "Q") return false;
    }
    return true;
  }

  function snapshot() {
    var temp = [];
    for (var k = 0; k < n; k++) temp.push(chess[k].join(""));
    return temp;
  }

  function rec(r) {
    if (r == n) {
      out.push(snapshot());
      return;
    }
    for (j = 0; j < n; j++) {
      if (check(r, j)) {
        chess[r][j] = "Q";
        rec(r + 1);
        chess[r][j] == ".";
      }
    }
  }

  rec(0);
  // console.log(JSON.stringify(out));
  return out;
};
