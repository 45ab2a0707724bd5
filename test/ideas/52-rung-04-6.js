function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function sum(counts) {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  const queens = [];

  function clashes(row, column) {
    return queens.some((c, r) => c === column || Math.abs(c - column) === row - r);
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) return 1;

    const row = queens.length;
    const counts = [];
    columnBits.forEach((queen, column) => {
      if (clashes(row, column)) return;
      queens.push(column);
      counts.push(search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1));
      queens.pop();
    });
    return sum(counts);
  }

  return search(0, 0, 0);
}
