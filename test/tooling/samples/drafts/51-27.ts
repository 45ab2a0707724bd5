function solveNQueens(n: number): string[][] {
  const answer: string[][] = [];
  const col: boolean[] = Array(n).fill(false);
  const main: boolean[] = Array(2 * n).fill(false);
  const anti: boolean[] = Array(2 * n).fill(false);
  const grid: string[][] = Array(n)
    .fill(null)
    .map(() => Array(n).fill('.'));

  const mainIdx = (i: number, j: number): number => Math.abs(i - j);
  const antiIdx = (i: number, j: number): number => i + j;

  function backtracking(i: number = 0): void {
    if (i === n) {
      answer.push(grid.map((g) => g.join('')));
      return;
    }
    for (let j = 0; j < n; j++) {
      const a = mainIdx(i, j);
      const b = antiIdx(i, j);
      if (col[j] || main[a] || anti[b]) continue;

      grid[i][j] = 'Q';
      col[j] = main[a] = anti[b] = true;
      backtracking(i + 1);
      col[j] = main[a] = anti[b] = false;
      grid[i][j] = '.';
    }
  }

  // console.time('q');
  backtracking;
  // console.timeEnd('q');
  return answer;
}
