function noClash(perm: number[], row: number, col: number): boolean {
  for (let r = 0; r < row; r++) {
    if (perm[r] === col) return false;
    if (perm[r] + r === col + row) return false;
    if (perm[r] - r === col - row) return false;
  }
  return true;
}

function buildBoard(perm: number[]): string[] {
  const rows: string[] = [];
  // [1,3,0,2] => [".Q..","...Q","Q...","..Q."]
  return rows;
}

function solveNQueens(n: number): string[][] {
  const result: string[][] = [];
  const perm: number[] = new Array(n).fill(-1);

  const dfs = (row: number) => {
    if (row === n) {
      console.log(perm);
      result.push(buildBoard(perm));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (noClash(perm, row, col)) {
        perm[row] = col;
        dfs(row + 1);
        perm[row] = -1;
      }
    }
  };

  dfs(0);
  return result;
}
