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

  const place = (c) => queens.push(c);
  const lift = () => queens.pop();

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = n - 1; column >= 0; column--) {
      if (isAttacked(row, column)) continue;

      place(column);
      count += search(row + 1);
      lift();
    }
    return count;
  }

  return search(0);
}
