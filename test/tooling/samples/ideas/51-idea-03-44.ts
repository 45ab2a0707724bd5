class Lines {
  flags: { column: boolean[]; down: boolean[]; up: boolean[] };
  size: number;
  constructor(size: number) {
    this.size = size;
    const blank = (length: number) => new Array<boolean>(length).fill(false);
    this.flags = { column: blank(size), down: blank(2 * size), up: blank(2 * size) };
  }
  has(r: number, c: number): boolean {
    return this.flags.column[c] || this.flags.down[r - c + this.size] || this.flags.up[r + c];
  }
  set(r: number, c: number, on: boolean): void {
    this.flags.column[c] = this.flags.down[r - c + this.size] = this.flags.up[r + c] = on;
  }
}
function solveNQueens(n: number): string[][] {
  const out: string[][] = [], lines = new Lines(n);
  function go(queens: number[]): void {
    const picture = queens.map((q) => Array.from({ length: n }, (_x, c) => (c === q ? "Q" : ".")).join(""));
    const row = queens.length;
    if (row === n) {
      out.push(picture);
      return;
    }
    for (let c = 0; c < n; c++) {
      if (lines.has(row, c)) continue;
      lines.set(row, c, true);
      go([...queens, c]);
      lines.set(row, c, false);
    }
  }
  go([]);
  return out;
}
