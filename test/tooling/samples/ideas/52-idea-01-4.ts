// 52. N-Queens II: naive array
function totalNQueens(n: number): number {
  const queens: number[] = [];
  const used: boolean[] = new Array(n).fill(false);

  function isAttacked(row: number, column: number): boolean {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  function search(row: number, valid: boolean): number {
    if (row === n) return valid ? 1 : 0;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (used[column]) continue;
      const stillValid = valid && !isAttacked(row, column);

      used[column] = true;
      queens.push(column);
      count += search(row + 1, stillValid);
      queens.pop();
      used[column] = false;
    }
    return count;
  }

  return search(0, true);
}
