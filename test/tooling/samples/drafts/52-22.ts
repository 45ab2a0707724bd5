function popcount(x: number): number {
  let c = 0;
  while (x) {
    x &= x - 1;
    c++;
  }
  return c;
}

function totalNQueens(n: number): number {
  const ALL: number = 1 << n - 1;

  function count(row: number, cols: number, left: number, right: number): number {
    if (row === n) return 1;

    let total = 0;
    let open = ALL & ~(cols | left | right);
    // console.log(row, open.toString(2), popcount(open));
    while (open !== 0) {
      const bit = open & -open;
      open ^= bit;
      total = count(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
  }

  return count(0, 0, 0, 0);
}

// console.log(totalNQueens(4)); // 2
// console.log(totalNQueens(8)); // 92
