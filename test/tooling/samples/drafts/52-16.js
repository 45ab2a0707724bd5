function diagonalsOk(list, col) {
  const row = list.length;
  for (const [r, c] of list.entries()) {
    if (Math.abs(c - col) === row - r) return false;
  }
  return true;
}

function factorial(k) {
  return k <= 1 ? 1 : k * factorial(k - 1);
}

function extend(list, row, n) {
  if (row === n) return 1;
  let found = 0;
  for (let col = 0; col < n; col++) {
    if (list.includes(col) || !diagonalsOk(list, col)) continue;
    const next = list;
    next.push(col);
    found += extend(next, row + 1, n);
  }
  return found;
}

/**
 * @param {number} n
 * @return {number}
 */
var totalNQueens = function (n) {
  // console.log('upper bound', factorial(n));
  extend([], 0, n);
};
