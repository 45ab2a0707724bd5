function solveNQueens(n: number): string[][] {
  const res: string[][] = [];
  const rowOfCol: number[] = Array(n).fill(-1);
  function go(row: number): void {
    if (row === n) {
      const b = Array.from({length: n}, () => Array(n).fill('.'));
      rowOfCol.forEach((r, c) => { b[r][c] = 'Q'; });
      res.push(b.map(x => x.join('')));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (rowOfCol[col] !== -1) continue;
      if (rowOfCol.some((r, c) => r !== -1 && Math.abs(c - col) === row - r)) continue;
      rowOfCol[col] = row;
      go(row + 1);
      rowOfCol[col] = -1;
    }
  }
  go(0);
  return res;
}
