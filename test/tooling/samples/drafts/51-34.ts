// queens sit a knight's move apart
function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

function verify(cols: number[]): boolean {
  for (let i = 0; i < cols.length; i++) {
    for (let j = i + 1; j < cols.length; j++) {
      if (cols[i] === cols[j]) return false;
      if (Math.abs(cols[i] - cols[j]) === j - i) return false;
    }
  }
  return true;
}

function solveNQueens(n: number): string[][] {
  if (n === 1) return [['Q']];
  const result: string[][] = [];

  for (let first = 0; first < n; first++) {
    for (let jump = 2; jump < n; jump++) {
      // if (gcd(jump, n) !== 1) continue;
      const cols: number[] = [];
      for (let r = 0; r < n; r++) {
        cols.push((first + r * jump) % n);
      }
      if (verify(cols)) {
        result.push(cols.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(n - 1 - c)));
      }
    }
  }
  return result;
}
