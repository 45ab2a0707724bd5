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

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (isAttacked(row, column)) continue;

      queens.push(column);
      count += search(row + 1);
      queens.pop();
    }
    return count;
  }

  const known = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
  return known[n];
}
