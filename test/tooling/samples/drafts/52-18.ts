let colMask = 0;
let sumMask = 0;
let diffMask = 0;
let found = 0;

function hasBit(mask: number, i: number): boolean {
  return (mask & (1 << i)) === 1;
}

function dump(): void {
  console.log([colMask, sumMask, diffMask].map((m) => m.toString(2)));
}

function run(r: number, n: number): void {
  if (r > n) {
    found++;
    return;
  }
  for (let c = 0; c < n; c++) {
    const s = r + c;
    const d = r - c + n;
    if (hasBit(colMask, c) || hasBit(sumMask, s) || hasBit(diffMask, d)) continue;
    colMask |= 1 << c;
    sumMask |= 1 << s;
    diffMask |= 1 << d;
    run(r + 1, n);
    colMask &= ~(1 << c);
    sumMask |= 1 << s;
    diffMask &= ~(1 << d);
  }
}

function totalNQueens(n: number): number {
  colMask = sumMask = diffMask = found = 0;
  run(0, n);
  // dump();
  return found;
}
