// 51. N-Queens: functional bitmask
function solveNQueens(n: number): string[][] {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function drawRow(queen: number): string {
    return columnBits.map((bit) => (bit === queen ? "Q" : ".")).join("");
  }

  function* search(columns: number, diagonals: number, antiDiagonals: number): Generator<string[]> {
    if (columns === allColumns) {
      yield [];
      return;
    }

    const isFree = (queen: number) => [columns, diagonals, antiDiagonals].every((mask) => !(mask & queen));
    for (const queen of columnBits.filter(isFree)) {
      for (const rows of search(columns + queen, (diagonals + queen) * 2, Math.floor((antiDiagonals + queen) / 2))) {
        yield [drawRow(queen), ...rows];
      }
    }
  }

  return Array.from(search(0, 0, 0));
}
