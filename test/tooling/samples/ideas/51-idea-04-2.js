// 51. N-Queens: functional bitmask
function solveNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  function drawRow(queen) {
    return columnBits.map((bit) => (bit === queen ? "Q" : ".")).join("");
  }

  function toggle(masks, row, queen) {
    masks.columns ^= queen;
    masks.diagonals ^= queen << (n - row);
    masks.antiDiagonals ^= queen << row;
  }

  function search(masks, row) {
    if (masks.columns === allColumns) return [[]];

    const attacked = masks.columns | (masks.diagonals >> (n - row)) | (masks.antiDiagonals >> row);
    return columnBits
      .filter((queen) => (queen & attacked) === 0)
      .flatMap((queen) => {
        toggle(masks, row, queen);
        const below = search(masks, row + 1);
        toggle(masks, row, queen);
        return below.map((rows) => [drawRow(queen), ...rows]);
      });
  }

  return search({ columns: 0, diagonals: 0, antiDiagonals: 0 }, 0);
}
