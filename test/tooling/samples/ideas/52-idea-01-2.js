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

  function search(row) {
    if (row === n) return queens.every((column, r) => !isAttacked(r, column)) ? 1 : 0;

    let count = 0;
    for (let column = 0; column < n; column++) {
      if (queens.includes(column)) continue;

      queens.push(column);
      count += search(row + 1);
      queens.pop();
    }
    return count;
  }

  return search(0);
}
