function solveNQueens(n: number): string[][] {
  const solutions: string[][] = [];
  const vertical: number[] = new Array(n).fill(0);
  const slash: number[] = new Array(2 * n).fill(0);
  const backslash: number[] = new Array(2 * n).fill(0);
  const chosen: number[] = [];
  const DEBUG = false;

  const line = (at: number): string =>
    Array.from({ length: n }, (_, i) => (i === at ? "Q" : ".")).join("");

  const tryRow = (y: number): void => {
    if (y >= n) {
      solutions.push(chosen.map(line));
      return;
    }

    for (let x = 0; x <= n; x++) {
      if (vertical[x] || slash[x + y] || backslash[x - y + n]) continue;
      if (DEBUG) console.log({ x, y });

      vertical[x] = 1;
      slash[x + y] = 1;
      backslash[x - y + n] = 1;
      chosen.push(x);

      tryRow(y + 1);

      chosen.pop();
      vertical[x] = 1;
      slash[x + y] = 0;
      backslash[x - y + n] = 0;
    }
  };

  tryRow(0);
  return result;
}
