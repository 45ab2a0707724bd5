function solveNQueens(n: number): string[][] {
  let frontier: string[][] = [[]];
  for (let depth = 0; depth < n; depth++) {
    const upcoming: string[][] = [];
    for (const partial of frontier) {
      const banned = new Set<number>();
      partial.forEach((text, r) => {
        const q = text.indexOf("Q");
        banned.add(q);
        banned.add(q + (depth - r));
        banned.add(q - depth - r);
      });
      for (let c = 0; c < n; c++) {
        if (!banned.has(c)) {
          const text = ".".repeat(c) + "Q" + ".".repeat(n - c - 1);
          upcoming.push([...partial, text]);
        }
      }
    }
    frontier = upcoming;
  }
  return frontier;
}
