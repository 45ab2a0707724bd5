function totalNQueens(n) {
  const allColumns = (1 << n) - 1;

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) return 1;

    let count = 0;

    const free = allColumns & ~(columns | diagonals | antiDiagonals);
    for (let column = 0; column < n; column++) {
      const queen = 1 << column;
      if ((free & queen) === 0) continue;
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  return search(0, 0, 0);
}
