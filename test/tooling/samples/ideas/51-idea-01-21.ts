type Square = { x: number; y: number };
const attacks = (a: Square, b: Square): boolean => a.x === b.x || a.x + a.y === b.x + b.y || a.x - a.y === b.x - b.y;
function* extend(n: number, queens: Square[]): Generator<Square[]> {
  if (queens.length === n) { yield queens; return; }
  for (let x = 0; x < n; x++) {
    const next = { x, y: queens.length };
    if (!queens.some((q) => attacks(q, next))) yield* extend(n, [...queens, next]);
  }
}
function solveNQueens(n: number): string[][] {
  return Array.from(extend(n, []), (qs) => qs.map(({ x }) => ".".repeat(n).replace(/./g, (dot, i) => (i === x ? "Q" : dot))));
}
