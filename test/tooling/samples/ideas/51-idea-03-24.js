var solveNQueens = function (n) {
  var rowUsed = [], slash = [], back = [], rowOf = [], result = [];
  for (var i = 0; i < 2 * n; i++) { rowUsed.push(false); slash.push(false); back.push(false); }
  function place(col) {
    if (col === n) {
      var board = [];
      for (var y = 0; y < n; y++) {
        var s = "";
        for (var x = 0; x < n; x++) s += rowOf[x] === y ? "Q" : ".";
        board.push(s);
      }
      result.push(board);
      return;
    }
    for (var row = 0; row < n; row++) {
      if (rowUsed[row] || slash[row + col] || back[n - 1 + col - row]) continue;
      rowOf[col] = row;
      var note = "placed:";
      for (var k = 0; k <= col; k++) note += " " + rowOf[k];
      console.log(note);
      rowUsed[row] = slash[row + col] = back[n - 1 + col - row] = true;
      place(col + 1);
      rowUsed[row] = slash[row + col] = back[n - 1 + col - row] = false;
    }
  }
  place(0);
  return result;
};
