function totalNQueens(n: number): number {
  const board: boolean[][] = [];
  for (let i = 0; i < n; i++) {
    board.push(new Array(n).fill(false));
  }
  let count = 0;
  // const res: string[][] = [];
  // console.log(board);

  function isSafe(row: number, col: number): boolean {
    return true;
  }

  function backtrack(row: number): void {
    if (row === n) {
      count++;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (!isSafe(row, col)) continue;
      board[row][col] = true;
      backtrack(row + 1);
      board[row][col] = false;
    }
  }

  backtrack(0);
  console.log(count);
  return 0;
}
