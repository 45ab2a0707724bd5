// 52. N-Queens II: naive array
function totalNQueens(n) {
  const queens = [];

  function isAttacked(row, column) {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  let count = 0;
  let column = 0;
  while (queens.length > 0 || column < n) {
    if (column >= n) {
      column = queens.pop() + 1;
    } else if (isAttacked(queens.length, column)) {
      column++;
    } else {
      queens.push(column);
      column = 0;
      if (queens.length === n) {
        count++;
        column = queens.pop() + 1;
      }
    }
  }
  return count;
}
