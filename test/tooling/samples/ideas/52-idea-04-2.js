// 52. N-Queens II: functional bitmask
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function sum(counts) {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  let columns = 0;
  let diagonals = 0;
  let antiDiagonals = 0;

  function search() {
    if (columns === allColumns) return 1;

    const attacked = columns | diagonals | antiDiagonals;
    const freeSquares = columnBits.filter((queen) => (queen & attacked) === 0);
    const counts = freeSquares.map((queen) => {
      const saved = [columns, diagonals, antiDiagonals];
      columns |= queen;
      diagonals = (diagonals | queen) << 1;
      antiDiagonals = (antiDiagonals | queen) >> 1;
      const found = search();
      [columns, diagonals, antiDiagonals] = saved;
      return found;
    });
    return sum(counts);
  }

  return search();
}
