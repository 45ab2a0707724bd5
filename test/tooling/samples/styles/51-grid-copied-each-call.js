function canPlace(grid, row, col) {
  for (let r = 0; r < row; r++) {
    const c = grid[r].indexOf('Q');
    if (c === col || Math.abs(c - col) === row - r) return false;
  }
  return true;
}

function explore(grid, row) {
  if (row === grid.length) return [grid.map((cells) => cells.join(''))];
  const found = [];
  for (let col = 0; col < grid.length; col++) {
    if (!canPlace(grid, row, col)) continue;
    const copy = grid.map((cells) => cells.slice());
    copy[row][col] = 'Q';
    found.push(...explore(copy, row + 1));
  }
  return found;
}

function solveNQueens(n) {
  const empty = Array.from({ length: n }, () => '.'.repeat(n).split(''));
  return explore(empty, 0);
}
