class Threats {
  readonly v: number;
  readonly l: number;
  readonly r: number;
  constructor(v = 0, l = 0, r = 0) { this.v = v; this.l = l; this.r = r; }
  covers(c: number): boolean { return ((this.v | this.l | this.r) & (1 << c)) !== 0; }
  below(c: number): Threats {
    const q = 1 << c;
    return new Threats(this.v | q, (this.l | q) << 1, (this.r | q) >> 1);
  }
}
function solveNQueens(n: number): string[][] {
  const rows = Array.from({ length: n }, (unused, c) => (".".repeat(n - 1) + "Q" + ".".repeat(n - 1)).substr(n - 1 - c, n));
  const go = (t: Threats, board: string[]): string[][] =>
    board.length === n ? [board] : rows.flatMap((text, c) => (t.covers(c) ? [] : go(t.below(c), [...board, text])));
  return go(new Threats(), []);
}
