function solveNQueens(n) {
  const all = (1 << n) - 1, boards = [];
  function go(rows, cols, left, right) {
    if (cols === all) return void boards.push(rows);
    const free = all & ~(cols | left | right);
    for (const { index } of free.toString(2).padStart(n, "0").matchAll(/1/g)) {
      const bit = 1 << (n - 1 - index);
      go([...rows, "Q".padStart(index + 1, ".").padEnd(n, ".")], cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
  }
  go([], 0, 0, 0);
  return boards;
}
