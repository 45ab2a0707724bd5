// 51. N-Queens: bitmask
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;
  const drawRow = (column) => _.times(n, (c) => (c === column ? "Q" : ".")).join("");

  function split(mask) {
    const bits = [];
    for (; mask; mask &= mask - 1) bits.push(((mask ^ (mask - 1)) + 1) >> 1);
    return bits;
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
      return;
    }

    const attacked = columns | diagonals | antiDiagonals;
    for (const queen of split((attacked & allColumns) ^ allColumns)) {
      if (queen & attacked) throw new Error("attacked square " + queen);
      queens.push(queen.toString(2).length - 1);
      // One row down, a diagonal attack has moved one column sideways.
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  return boards;
}
