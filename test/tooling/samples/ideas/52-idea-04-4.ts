// 52. N-Queens II: functional bitmask
function totalNQueens(n: number): number {
  const allColumns = Array.from({ length: n }, (_, column) => column);

  function sum(counts: number[]): number {
    let total = 0;
    for (const count of counts) total += count;
    return total;
  }

  function search(columns: number[], diagonals: number[], antiDiagonals: number[]): number {
    if (columns.length === n) return 1;

    const attacked = [...columns, ...diagonals, ...antiDiagonals];
    const freeSquares = allColumns.filter((queen) => !attacked.includes(queen));
    const counts = freeSquares.map((queen) =>
      search(
        [...columns, queen],
        [...diagonals, queen].map((column) => column + 1),
        [...antiDiagonals, queen].map((column) => column - 1),
      ),
    );
    return sum(counts);
  }

  return search([], [], []);
}
