// 51. N-Queens: flag arrays
function solveNQueens(n) {
  const boards = [];
  const queens = []; // queens[row] is the column of that row's queen
  const owners = [n, 2 * n - 1, 2 * n - 1].map((length) => new Array(length).fill(-1));

  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function search(row) {
    if (row === n) {
      boards.push(queens.map(drawRow));
      return;
    }

    for (let column = 0; column < n; column++) {
      const indices = [column, row + (n - 1 - column), row + column];
      if (indices.some((index, kind) => owners[kind][index] !== -1)) continue;

      indices.forEach((index, kind) => (owners[kind][index] = row));
      queens.push(column);
      search(row + 1);
      queens.pop();
      indices.forEach((index, kind) => (owners[kind][index] = -1));
    }
  }

  search(0);
  return boards;
}
