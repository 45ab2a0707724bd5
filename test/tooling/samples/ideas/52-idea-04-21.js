function totalNQueens(n) {
  const end = 1n << BigInt(n);
  function ways(cols, left, right) {
    if (cols + 1n === end) return 1;
    let sum = 0;
    for (let q = 1n; q < end; q *= 2n) {
      if (((cols | left | right) & q) === 0n) sum += ways(cols | q, (left | q) * 2n, (right | q) / 2n);
    }
    return sum;
  }
  return ways(0n, 0n, 0n);
}
