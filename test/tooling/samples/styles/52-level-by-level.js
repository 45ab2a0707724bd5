function isAttacked(partial, row, col) {
  for (const [r, c] of partial.entries()) {
    if (c === col || row - r === Math.abs(col - c)) return true;
  }
  return false;
}

function totalNQueens(n) {
  let level = [[]];
  for (let row = 0; row < n; row++) {
    const nextLevel = [];
    for (const partial of level) {
      for (let col = 0; col < n; col++) {
        if (!isAttacked(partial, row, col)) nextLevel.push([...partial, col]);
      }
    }
    level = nextLevel;
  }
  return level.length;
}
