function* freeSquares(n, attacked) {
  for (let i = 0; i < n; i++) if (~attacked & (1 << i)) yield 1 << i;
}
function totalNQueens(n, row = 0, c = 0, l = 0, r = 0) {
  if (row === n) return 1;
  let t = 0;
  for (const q of freeSquares(n, c | l | r)) t += totalNQueens(n, row + 1, c | q, (l | q) << 1, (r | q) >> 1);
  return t;
}
