// 52. N-Queens II: functional bitmask
function totalNQueens(n: number): number {
  const two = BigInt(2);
  const none = BigInt(0);
  const columnBits = Array.from({ length: n }, (_, column) => BigInt(2 ** column));

  function search(rowsLeft: number, columns: bigint, fromLeft: bigint, fromRight: bigint): number {
    if (rowsLeft === 0) return 1;

    const diagonals = fromLeft * two;
    const antiDiagonals = fromRight / two;
    return columnBits.reduce(
      (total: number, queen) =>
        (queen & (columns | diagonals | antiDiagonals)) !== none
          ? total
          : total + search(rowsLeft - 1, columns + queen, diagonals + queen, antiDiagonals + queen),
      0,
    );
  }

  return search(n, none, none, none);
}
