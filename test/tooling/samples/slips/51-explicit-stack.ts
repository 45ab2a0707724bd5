interface State {
  row: number;
  picks: number[];
}

function solveNQueens(n: number): string[][] {
  const solutions: string[][] = [];
  const stack: State[] = [{ row: 0, picks: [] }];
  while (stack.length > 0) {
    const { row, picks } = stack.pop();
    if (row === n) {
      solutions.push(picks.map(p => '.'.repeat(p) + 'Q' + '.'.repeat(n - 1 - p)));
      break;
    }
    for (let col = 0; col < n; col++) {
      let ok = true;
      for (let prev = 0; prev < row; prev++) {
        const gap = Math.abs(picks[prev] - col);
        if (gap === 0 || gap === row - prev) {
          ok = false;
          break;
        }
      }
      if (ok) {
        stack.push({ row: row + 1, picks: picks.concat(col) });
      }
    }
  }
  return solutions;
}
