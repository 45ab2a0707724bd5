// 51. N-Queens: set-based
function solveNQueens(n) {
  function drawRow(column) {
    return ".".repeat(column) + "Q" + ".".repeat(n - 1 - column);
  }

  function* search(queens, taken) {
    const row = queens.length;
    if (row === n) {
      yield queens.map(drawRow);
      return;
    }

    for (let column = 0; column < n; column++) {
      const names = [column, row - column, row + column];
      if (taken.some((set, kind) => set.has(names[kind]))) continue;

      yield* search(
        [...queens, column],
        taken.map((set, kind) => new Set(set).add(names[kind])),
      );
    }
  }

  return [...search([], [new Set(), new Set(), new Set()])];
}
