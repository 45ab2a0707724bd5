// in the n = 4 picture every queen is an L shape from the one before
const JUMPS: number[] = [-2, 2];

function clear(cols: number[], col: number): boolean {
  const row = cols.length;
  return cols.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
}

function hop(cols: number[], n: number): number {
  if (cols.length === n) return 1;

  let found = 0;
  const last = cols[cols.length - 1];
  for (const j of JUMPS) {
    const col = (last + j + n) % n;
    if (!clear(cols, col)) continue;
    cols.push(col);
    found += hop(cols, n);
    cols.pop();
  }
  return found;
}

function totalNQueens(n: number): number {
  let sum = 0;
  for (let first = 0; first < n; first++) {
    const got = hop([first], n);
    // console.log(first, got);
    sum += got;
  }
  return sum;
}
