// 52. N-Queens II: set-based
function totalNQueens(n) {
  const columns = new Set();
  const diagonals = new Set();
  const antiDiagonals = new Set();

  const placed = [];

  function assertValid() {
    for (const a of placed) {
      for (const b of placed) {
        if (a === b) continue;
        if (a.column === b.column || Math.abs(a.row - b.row) === Math.abs(a.column - b.column)) {
          throw new Error("bad board: " + JSON.stringify(placed));
        }
      }
    }
  }

  function search(row) {
    if (row === n) {
      assertValid();
      return 1;
    }

    let count = 0;
    for (let column = 0; column < n; column++) {
      const lines = _.zip([columns, diagonals, antiDiagonals], [column, row - column, row + column]);
      if (_.some(lines, ([set, name]) => set.has(name))) continue;

      for (const [set, name] of lines) set.add(name);
      placed.push({ row, column });
      count += search(row + 1);
      placed.pop();
      for (const [set, name] of lines) set.delete(name);
    }
    return count;
  }

  return search(0);
}
