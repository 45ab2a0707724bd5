function totalNQueens(n: number): number {
  const queens: number[] = []; // queens[row] is the column of that row's queen

  function isAttacked(row: number, column: number): boolean {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  function search(row: number): number {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (isAttacked(row, column)) continue;

      queens[row] = column;
      const below = search(row + 1);
      queens.length = row;
      count += below;
    }
    return count;
  }

  return search(0);
}
