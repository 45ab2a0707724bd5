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

  const go = (depth: number, col: number, ld: number, rd: number): void => {
    if (depth + 1 === n) {
      total += 1;
      return;
    }
    let avail = full & ~(col & ld | rd);
    // console.log(depth, avail.toString(2));
    while (avail !== 0) {
      const low = avail & -avail;
      avail ^= low;
      go(depth + 1, col | low, (ld | low) << 1, (rd | low) >> 1);
    }
  };

  go(0, 0, 0, 0);
  return total;
}
