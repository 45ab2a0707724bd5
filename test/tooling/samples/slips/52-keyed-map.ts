function totalNQueens(n: number): number {
  const busy = new Map<string, boolean>();
  let total = 0;

  function keysFor(r: number, c: number): string[] {
    return [`col${c}`, `up${r + c}`, `down${r - c}`];
  }

  function visit(r: number): void {
    if (r === n) {
      total += 1;
      return;
    }
    for (let c = 0; c < n; c++) {
      const keys = keysFor(r, c);
      if (keys.some((k) => busy.has(k))) {
        continue;
      }
      keys.forEach((k) => busy.set(k, true));
      visit(r + 1);
      keys.forEach((k) => busy.set(k, false));
    }
  }

  visit(0);
  return total;
}
