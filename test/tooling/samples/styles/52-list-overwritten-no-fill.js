var totalNQueens = function (n) {
  var pos = [];
  var count = 0;

  function place(row) {
    if (row === n) {
      count++;
      return;
    }
    candidates: for (var col = 0; col < n; col++) {
      for (var i = 0; i < row; i++) {
        if (pos[i] === col || Math.abs(pos[i] - col) === row - i) continue candidates;
      }
      pos[row] = col;
      place(row + 1);
    }
  }

  place(0);
  return count;
};
