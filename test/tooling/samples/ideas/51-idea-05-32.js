function solveNQueens(n) {
  const all = (1 << n) - 1, boards = [];
  function go(grid, r, cols, left, right) {
    if (r === n) return void boards.push(grid.map((row) => row.join("")));
    for (let open = all & ~(cols | left | right); open; open &= open - 1) {
      const bit = open & ~(open - 1), copy = grid.map((row) => row.slice());
      for (let c = 0; c < n; c++) copy[r][c] = bit & (1 << c) ? "Q" : ".";
      go(copy, r + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
  }
  go(_.times(n, () => Array(n).fill(".")), 0, 0, 0, 0);
  return boards;
}
