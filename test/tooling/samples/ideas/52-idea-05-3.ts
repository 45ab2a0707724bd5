// 52. N-Queens II: bitmask
function totalNQueens(n: number): number {
  const zero = BigInt(0);
  const one = BigInt(1);
  const allColumns = (one << BigInt(n)) - one;

  function* bitsOf(mask: bigint): Generator<bigint> {
    while (mask > zero) {
      const rest = mask & (mask - one);
      yield mask - rest;
      mask = rest;
    }
  }

  function search(columns: bigint, diagonals: bigint, antiDiagonals: bigint): number {
    if (columns === allColumns) return 1;

    let count = 0;
    for (const queen of bitsOf(BigInt.asUintN(n, ~(columns | diagonals | antiDiagonals)))) {
      count += search(columns | queen, (diagonals | queen) << one, (antiDiagonals | queen) >> one);
    }
    return count;
  }

  return search(zero, zero, zero);
}
