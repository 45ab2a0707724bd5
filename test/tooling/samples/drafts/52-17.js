// go column by column
var totalNQueens = function (n) {
  var rowOf = [];
  var total = 0;

  function isAttacked(row, col) {
    for (var prev = 0; prev < col; prev++) {
      var diff = rowOf[prev] - row;
      if (diff === 0 || diff === col - prev || diff === prev - col) {
        return true;
      }
    }
    return false;
  }

  function fillColumn(col) {
    if (col === n) {
      total = total + 1;
      return;
    }
    for (var row = 0; row <= n; row++) {
      if (isAttacked(row, col)) {
        rowOf[col] = row;
        fillColumn(col + 1);
        // rowOf[col] = undefined;
      }
    }
  }

  fillColumn(0);
  return total;
};

// [1, 4, 5].forEach((k) => console.log(totalNQueens(k)));
