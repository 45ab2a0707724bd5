// bitmask version
function lowestBit(x: number): number {
  return x & -x;
}

function bits(x: number, width: number): string {
  let s = '';
  for (let i = width - 1; i >= 0; i--) {
    s += (x >> i) & 1;
  }
  return s;
}

function totalNQueens(n: number): number {
  const full = (1 << n) - 1;
  let res = 0;

  function go(cols: number, d1: number, d2: number): void {
    if (cols === full) {
      res++;
      return;
    }
    let avail = full & ~(cols | d1 | d2);
    console.log(bits(avail, n));
    // const p = lowestBit(avail);
  }

  go(0, 0, 0);
  return res;
}
