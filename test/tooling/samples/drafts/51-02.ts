function toBin(x: number, n: number): string {
  return x.toString(2).padStart(n, '0');
}

function render(path: number[], n: number): string[] {
  const rows: string[] = [];
  for (const p of path) {
    rows.push('.'.repeat(p) + 'Q' + '.'.repeat(n - p));
  }
  return rows;
}

function solveNQueens(n: number): string[][] {
  const all: string[][] = [];
  const path: number[] = [];
  // const full = (1 << n) - 1;

  function place(row: number, cols: number, ld: number, rd: number): void {
    if (row === n) {
      all.push(render(path, n));
      return;
    }
    const blocked = cols | ld | rd;
    // console.log(row, toBin(blocked, n));
    for (let i = 0; i < n; i++) {
      const bit = 1 << i;
      if (blocked & bit) continue;
      path.push(i);
      place(row + 1, cols | bit, (ld | bit) << 1, (rd | bit) << 1);
      path.pop();
    }
  }

  place(0, 0, 0, 0);
  return all;
}
