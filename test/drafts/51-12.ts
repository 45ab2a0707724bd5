// every solution is a permutation of the columns

function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  const result: number[][] = [];
  items.forEach((item, i) => {
    const rest = [...items.slice(0, i), ...items.slice(i + 1)];
    for (const tail of permutations(rest)) {
      result.push([item, ...tail]);
    }
  });
  return result;
}

function factorial(k: number): number {
  return k <= 1 ? 1 : k * factorial(k - 1);
}

function peaceful(p: number[]): boolean {
  for (let i = 1; i < p.length; i++) {
    if (Math.abs(p[i] - p[i - 1]) < 2) return false;
  }
  return true;
}

function solveNQueens(n: number): string[][] {
  const columns = Array.from({ length: n }, (_, i) => i);
  const perms = permutations(columns);
  // console.log(perms.length === factorial(n));
  return perms
    .filter(peaceful)
    .map((p) => p.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - 1 - c)));
}
