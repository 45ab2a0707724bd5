// 52. N-Queens II: shortest, with the mirror
// In the first row, where x is 0, a queen counts 2 on the left, 1 in the middle and 0 on the right.
// Time O(n * n!), space O(n^2). Needs 1 <= n <= 30: bit operators work on 32 bits.
function totalNQueens(n: number, x: number = 0, y: number = 0, z: number = 0): number {
  const width = x ? n : Math.ceil(n / 2);
  const qs = [...Array(width).keys()].map((i) => 1 << i).filter((q) => !(q & (x | y | z)));
  const worth = (q: number): number => (x || q === 1 << (n >> 1) ? 1 : 2);
  const below = (q: number): number => totalNQueens(n, x | q, (y | q) << 1, (z | q) >> 1);
  return x === (1 << n) - 1 ? 1 : qs.reduce((sum, q) => sum + worth(q) * below(q), 0);
}
