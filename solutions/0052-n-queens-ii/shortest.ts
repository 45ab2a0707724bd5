// 52. N-Queens II: shortest
// Rung 04's masks in three lines: x, y and z are columns and diagonals, and q is a queen's bit.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number, x: number = 0, y: number = 0, z: number = 0): number {
  const qs = [...Array(n).keys()].map((i) => 1 << i).filter((q) => !(q & (x | y | z)));
  const below = (q: number): number => totalNQueens(n, x | q, (y | q) << 1, (z | q) >> 1);
  return x === (1 << n) - 1 ? 1 : qs.reduce((sum, q) => sum + below(q), 0);
}
