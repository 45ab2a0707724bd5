// 52. N-Queens II: naive array
// Place one queen a row, and test each square by scanning the queens above it.
// Time O(n^2 * n!), space O(n).
function totalNQueens(n) {
  const queens = []; // queens[row] is the column of that row's queen

  function isAttacked(row, column) {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  let count = 0;
  let next = 0;
  while (true) {
    if (next === n) {
      if (queens.length === 0) return count;
      next = queens.pop() + 1;
    } else if (isAttacked(queens.length, next)) {
      next++;
    } else {
      queens.push(next);
      next = 0;
      if (queens.length === n) {
        count++;
        next = n;
      }
    }
  }
}
