function shade(danger: boolean[][], row: number, col: number, on: boolean): void {
  const n = danger.length;
  for (let r = row + 1; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (c === col || Math.abs(c - col) === r - row) {
        danger[r][c] = on;
      }
    }
  }
}

function solveNQueens(n: number): string[][] {
  const danger: boolean[][] = Array.from({ length: n }, () => Array(n).fill(false));
  const lines: string[] = [];
  const result: string[][] = [];

  function visit(row: number): void {
    if (row === n) {
      result.push([...lines]);
      return;
    }
    for (let col = 0; col < n; col++) {
      if (danger[row][col]) continue;
      lines.push('.'.repeat(col) + 'Q' + '.'.repeat(n - col - 1));
      shade(danger, row, col, true);
      // console.table(danger);
      visit(row + 1);
      shade(danger, row, col, false);
      lines.pop();
    }
  }

  visit(0);
  return result;
}
