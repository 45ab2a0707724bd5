function solveNQueens(n: number): string[][] {
  const output: string[][] = [];
  const placement: number[] = [];

  function legal(row: number, col: number): boolean {
    for (let prev = 0; prev < row; prev++) {
      if (placement[prev] === col) return false;
      if (Math.abs(placement[prev] - col) === row - prev) return false;
    }
    return true;
  }

  function lineFor(col: number): string {
    return Array.from({ length: n }, (_, i) => (i === col ? "Q" : ".")).join("");
  }

  function tryRow(row: number): void {
    if (row === n) {
      output.push(placement.map(lineFor));
      return;
    }
    let col = 0;
    while (col <= n) {
      if (legal(row, col)) {
        placement[row] = col;
        tryRow(row++);
        // placement[row] = -1;
      }
      col++;
    }
  }

  tryRow(0);
  return output;
}

// console.log(solveNQueens(4));
