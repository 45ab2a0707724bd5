function solveNQueens(n: number): string[][] {
  const full = (1 << n) - 1;
  const [C, L, R, F, Q] = Array.from({ length: 5 }, () => new Int32Array(n + 1));
  const blank = ".".repeat(n);
  const out: string[][] = [];
  F[0] = full;
  for (let d = 0; d >= 0; ) {
    if (F[d] === 0) { d--; continue; }
    const q = (Q[d] = F[d] & -F[d]);
    F[d] ^= q;
    if (d === n - 1) {
      out.push(Array.from(Q.subarray(0, n), (b) => blank.slice(0, Math.log2(b)) + "Q" + blank.slice(Math.log2(b) + 1)));
      continue;
    }
    C[d + 1] = C[d] | q;
    L[d + 1] = (L[d] | q) << 1;
    R[d + 1] = (R[d] | q) >> 1;
    d++;
    F[d] = full & ~(C[d] | L[d] | R[d]);
  }
  return out;
}
