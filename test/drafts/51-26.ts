function solveNQueens(n: number): string[][] {
  const ans: string[][] = [];
  const board: string[][] = Array.from({ length: n }, () => Array(n).fill("."));
  const rows = new Set<number>();
  const cols = new Set<number>();
  const d1 = new Set<number>();
  const d2 = new Set<number>();

  function placeQueens(remaining: number): void {
    if (remaining === 0) {
      ans.push(board.map((r) => r.join("")));
      return;
    }

    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) {
        if (rows.has(i) || cols.has(j) || d1.has(i + j) || d2.has(i - j)) continue;

        board[i][j] = "Q";
        rows.add(i); cols.add(j); d1.add(i + j); d2.add(i - j);

        placeQueens(remaining - 1);

        board[i][j] = ".";
        rows.delete(i); cols.delete(j); d1.delete(i + j); d2.delete(i - j);
      }
    }
  }

  placeQueens(n);
  // console.log(ans.length);
  return ans;
}
