// 52. N-Queens II: naive array
function totalNQueens(n) {
  const queens = _.range(n);

  function isAttacked(row, column) {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow]);
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true;
    }
    return false;
  }

  function swap(i, j) {
    const kept = queens[i];
    queens[i] = queens[j];
    queens[j] = kept;
  }

  function search(row) {
    if (row === n) {
      for (let r = 1; r < n; r++) {
        if (isAttacked(r, queens[r])) return 0;
      }
      return 1;
    }

    let count = 0;
    for (let i = row; i < n; i++) {
      swap(row, i);
      count += search(row + 1);
      swap(row, i);
    }
    return count;
  }

  return search(0);
}
