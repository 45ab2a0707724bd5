function solveNQueens(n) {
  const queens = [], res = [];
  function go(row) {
    if (row === n) {
      res.push(queens.map(({ col }) => _.padStart("Q", col + 1, ".") + _.repeat(".", n - col - 1)));
      return;
    }
    for (let col = 0; col < n; col++) {
      const diag = row - col, anti = row + col;
      if (_.find(queens, ["col", col]) || _.find(queens, ["diag", diag]) || _.find(queens, ["anti", anti])) continue;
      queens.push({ col, diag, anti });
      go(row + 1);
      queens.pop();
    }
  }
  go(0);
  return res;
}
