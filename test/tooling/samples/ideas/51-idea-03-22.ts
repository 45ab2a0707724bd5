function solveNQueens(n: number): string[][] {
  const lines: boolean[][] = [0, 1, 2].map(() => new Array(2 * n).fill(false));
  const flat: string[] = new Array(n * n).fill(".");
  function* go(r: number): Generator<string[]> {
    if (r === n) { yield flat.join("").match(new RegExp(`.{${n}}`, "g"))!.slice(); return; }
    for (let c = 0; c < n; c++) {
      const ids = [c, r + c, n + c - r];
      if (ids.some((id, kind) => lines[kind][id])) continue;
      ids.forEach((id, kind) => (lines[kind][id] = true));
      flat[r * n + c] = "Q";
      yield* go(r + 1);
      flat[r * n + c] = ".";
      ids.forEach((id, kind) => (lines[kind][id] = false));
    }
  }
  return [...go(0)];
}
