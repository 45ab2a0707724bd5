function solveNQueens(n: number): string[][] {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function drawRow(queen: number): string {
    return columnBits.map((bit) => (bit === queen ? "Q" : ".")).join("");
  }

  // Returns every way to fill the remaining rows. A full board has one: add no rows.
  function search(columns: number, diagonals: number, antiDiagonals: number): string[][] {
    if (columns === allColumns) return [[]];

    const blocked = antiDiagonals | diagonals | columns;
    return columnBits.flatMap((queen) => {
      if (blocked & queen) return [];
      const top = drawRow(queen);
      return search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1).map(
        (rest) => [top, ...rest],
      );
    });
  }

  return search(0, 0, 0);
}
