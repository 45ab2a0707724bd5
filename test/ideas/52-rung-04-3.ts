interface Attacks {
  readonly straight: number;
  readonly left: number;
  readonly right: number;
}

const below = (a: Attacks, bit: number): Attacks => ({
  straight: a.straight | bit,
  left: (a.left | bit) >>> 1,
  right: (a.right | bit) << 1,
});

function totalNQueens(n: number): number {
  const bits = Array.from({ length: n }, (_, i) => 2 ** i);
  const ways = (a: Attacks, rowsLeft: number): number =>
    rowsLeft === 0
      ? 1
      : bits
          .filter((bit) => !(bit & (a.straight | a.left | a.right)))
          .map((bit) => ways(below(a, bit), rowsLeft - 1))
          .reduce((x, y) => x + y, 0);
  return ways({ straight: 0, left: 0, right: 0 }, n);
}
