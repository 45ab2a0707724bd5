// bitmask solution from the discuss tab, retyped

function popcount(x: number): number {
  let c = 0;
  while (x) {
    x &= x - 1;
    c++;
  }
  return c;
}

function totalNQueens(n: number): number {
  const full = (1 << n) - 1;
  let total = 0;

  function solve(row: number, col: number, ld: number, rd: number): void {
    if (row === n - 1) {
      total += 1;
      return;
    }
    let open = full & ~(col | ld | rd);
    // console.log(row, popcount(open));
    while (open > 0) {
      const bit = open & -open;
      open ^= bit;
      solve(row + 1, col | bit, (ld | bit) << 1, (rd | bit) << 1);
    }
  }

  solve(0, 0, 0, 0);
  return total;
}
