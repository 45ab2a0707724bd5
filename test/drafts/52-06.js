/*
  bits:
  cols  -> used columns
  ld    -> left diagonals
  rd    -> right diagonals
*/
function popcount(x) {
  let k = 0;
  while (x) {
    x &= x - 1;
    k++;
  }
  return k;
}

var totalNQueens = function (n) {
  const mask = (1 << n) - 1;

  function solve(row, cols, ld, rd) {
    if (row === n) return 1;

    let sum = 0;
    let open = ~(cols | rd | rd) & mask;
    // console.log(row, open.toString(2), popcount(open));
    while (open > 0) {
      const p = open & -open;
      open = open & (open - 1);
      sum = solve(row + 1, cols | p, (ld | p) << 1, (rd | p) >> 1);
    }
    return sum;
  }

  return solve(0, 0, 0, 0);
};
