// 51. N-Queens: shortest
// Rung 04's masks in seven lines: x, y and z are columns and diagonals, and q is a queen's bit.
// Time O(n * n!), space O(n^2), plus O(n^2) for each board.
// Needs 1 <= n <= 30: bit operators work on 32 bits.
function solveNQueens(n: number, x: number = 0, y: number = 0, z: number = 0): string[][] {
  if (x === (1 << n) - 1) return [[]];
  const qs = [...Array(n).keys()].map((i) => 1 << i);
  const row = (q: number): string => qs.map((bit) => (bit === q ? "Q" : ".")).join("");
  const below = (q: number): string[][] => solveNQueens(n, x | q, (y | q) << 1, (z | q) >> 1);
  const free = qs.filter((q) => !(q & (x | y | z)));
  return free.flatMap((q) => below(q).map((rows) => [row(q), ...rows]));
}
