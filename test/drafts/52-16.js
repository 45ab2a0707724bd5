function totalNQueens(n) {
  var rowOf = new Array(n).fill(-1);
  var cnt = 0;

  function promising(col, row) {
    for (var c = 0; c < col; c++) {
      if (rowOf[c] === row) return false;
      if (Math.abs(rowOf[c] - row) === Math.abs(c - col) return false;
    }
    return true;
  }

  function solveCol(col) {
    if (col === n) {
      cnt = cnt + 1;
      // console.log(rowOf.join(" "));
      return true;
    }
    for (var row = 0; row < n; row++) {
      if (promising(col, row)) {
        rowOf[col] = row;
        var done = solveCol(col + 1);
        rowOf[col] = -1;
        if (done) return true;
      }
    }
    return false;
  }

  solveCol(0);
  return cnt;
}
