// every answer is a permutation of 0..n-1

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  const out: number[][] = [];
  for (let i = 0; i < items.length; i++) {
    const rest = items.filter((_, k) => k !== i);
    for (const tail of permutations(rest)) {
      out.push([items[i], ...tail]);
    }
  }
  return out;
}

function peaceful(p: number[]): boolean {
  for (let i = 1; i < p.length; i++) {
    if (Math.abs(p[i] - p[i - 1]) === 1) return false;
  }
  return true;
}

function factorial(k: number): number {
  return k <= 1 ? 1 : k * factorial(k - 1);
}

function solveNQueens(n: number): string[][] {
  const columns = Array.from({ length: n }, (_, i) => i);
  const candidates = permutations(columns);
  // console.log(candidates.length, factorial(n));

  return candidates
    .filter(peaceful)
    .map((p) => p.map((c) => columns.map((k) => (k === c ? "Q" : ".")).join("")));
}
