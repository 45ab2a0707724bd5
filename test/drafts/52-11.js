var totalNQueens = function (n) {
  var raw = 0;
  var rows = [], cols = [], d1 = [], d2 = [];

  function mark(r, c, v) {
    rows[r] = v;
    cols[c] = v;
    d1[r + c] = v;
    d2[r - c + n] = v;
  }

  function cellName(k) {
    return Math.floor(k / n) + "/" + (k % n);
  }

  function drop(placed) {
    if (placed === n) {
      raw++;
      return;
    }
    for (var k = 0; k < n * n; k++) {
      var r = Math.floor(k / n);
      var c = k % n;
      if (rows[r] || cols[c] || d1[r + c] || d2[r - c + n]) continue;
      // console.log(placed, cellName(k));
      mark(r, c, true);
      drop(placed + 1);
      mark(r, c, false);
    }
  }

  drop(0);
  console.log("raw", raw);
  // return raw;
  // return raw / 2;
  return raw / n;
};
