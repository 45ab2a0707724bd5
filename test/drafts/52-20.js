// one queen per row, per column and per diagonal
var totalNQueens = function (n) {
  const colUsed = new Array(n).fill(false);
  let count = 0;

  const onMain = (r, c) => r === c;
  const onAnti = (r, c) => r + c === n - 1;
  const isCorner = (r, c) => (r === 0 || r === n - 1) && (c === 0 || c === n - 1);

  function move(r, mainUsed, antiUsed) {
    if (r === n) {
      count++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (colUsed[c]) continue;
      if (mainUsed && onMain(r, c)) continue;
      if (antiUsed && onAnti(r, c)) continue;
      // if (isCorner(r, c)) continue;

      colUsed[c] = true;
      move(r + 1, mainUsed || onMain(r, c), antiUsed || onAnti(r, c));
      colUsed[c] = false;
    }
  }

  move(0, false, false);
  return count;
};

console.log(totalNQueens(1));
console.log(totalNQueens(4));
