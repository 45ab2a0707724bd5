// 52. N-Queens II: naive array
function totalNQueens(n: number): number {
  const queens: number[] = [];

  function isAttacked(row: number, column: number): boolean {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  function* search(row: number): Generator<number[]> {
    if (row > 0 && isAttacked(row - 1, queens[row - 1])) return;
    if (row === n) {
      yield queens.slice();
      return;
    }

    for (let column = 0; column < n; column++) {
      queens.push(column);
      try {
        yield* search(row + 1);
      } finally {
        queens.pop();
      }
    }
  }

  return Array.from(search(0)).length;
}
