function isLegal(placed: number[], col: number): boolean {
  const row = placed.length;
  for (let r = 0; r < row; r++) {
    if (placed[r] === col) return false;
    if (row - r === Math.abs(col - placed[r])) return false;
  }
  return true;
}

function tally(n: number, placed: number[], count: number): number {
  if (placed.length === n) {
    return count + 1;
  }
  for (let col = 0; col < n; col++) {
    if (isLegal(placed, col)) {
      placed.push(col);
      tally(n, placed, count);
      placed.pop();
    }
  }
  return count;
}

function totalNQueens(n: number): number {
  return tally(n, [], 0);
}
