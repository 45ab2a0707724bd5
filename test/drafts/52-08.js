var totalNQueens = function (n) {
  const counter = { value: 0 };
  dig(n, 0, 0, 0, 0, counter);
  // console.log(counter);
  return counter;
};

function bits(x) {
  return (x >>> 0).toString(2);
}

function dig(n, row, colMask, sumMask, diffMask, counter) {
  if (row === n) {
    counter.value++;
    return;
  }

  for (let col = 0; col < n; col++) {
    const cBit = 1 << col;
    const sBit = 1 << (row + col);
    const dBit = 1 << (row - col + n);

    // console.log(bits(colMask), bits(sumMask), bits(diffMask));
    if (colMask && cBit) continue;
    if (sumMask & sBit) continue;
    if (diffMask & dBit) continue;

    dig(n, row + 2, colMask | cBit, sumMask | sBit, diffMask | dBit, counter);
  }
}

/* first try
function dig(n, row, board) {
  for (let col = 0; col < n; col++) {
    board[row] = col
  }
}
*/
