interface State { readonly cols: number; readonly left: number; readonly right: number }
function totalNQueens(n: number): number {
  const done = 2 ** n - 1;
  const stack: State[] = [{ cols: 0, left: 0, right: 0 }];
  let total = 0;
  while (stack.length > 0) {
    const { cols, left, right } = stack.pop()!;
    if (cols === done) { total += 1; continue; }
    for (let i = 0; i < n; i++) {
      if (((cols | left | right) >> i) & 1) continue;
      const q = 1 << i;
      stack.push({ cols: cols | q, left: (left | q) << 1, right: (right | q) >> 1 });
    }
  }
  return total;
}
