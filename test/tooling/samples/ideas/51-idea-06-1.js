// 51. N-Queens: bitmask with mirror symmetry
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const allColumns = (1 << n) - 1;

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(columns, diagonals, antiDiagonals) {
    if (columns === allColumns) {
      boards.push(queens.map(drawRow));
      return;
    }

    let free = allColumns & ~(columns | diagonals | antiDiagonals);
    if (columns === 0) free %= 2 ** Math.ceil(n / 2);
    while (free !== 0) {
      const queen = free & -free;
      free ^= queen;
      queens.push(31 - Math.clz32(queen));
      search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1);
      queens.pop();
    }
  }

  search(0, 0, 0);
  const images = boards.map((board) => board.map((row) => [...row].reverse().join("")));
  return _.uniqBy([...boards, ...images], String);
}
