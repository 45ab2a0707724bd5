function totalNQueens(n: number): number {
  const cache = new Map<number, number>();
  const queens: number[] = [];
  let hits = 0;

  const diagonalFree = (col: number): boolean => {
    const row = queens.length;
    return queens.every((c, r) => Math.abs(c - col) !== row - r);
  };

  const count = (used: number): number => {
    if (queens.length === n) return 1;
    if (cache.has(used)) {
      hits++;
      return cache.get(used)!;
    }
    let total = 0;
    for (let col = 0; col < n; col++) {
      if (used & (1 << col)) continue;
      if (!diagonalFree(col)) continue;
      queens.push(col);
      total += count(used | (1 << col));
      queens.pop();
    }
    cache.set(used, total);
    return total;
  };

  const answer = count(0);
  // console.log({ hits, size: cache.size });
  return answer;
}
