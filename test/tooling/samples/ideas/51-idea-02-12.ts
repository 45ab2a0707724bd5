class Board {
  files = new Map<number, number>();
  falling = new Map<number, number>();
  rising = new Map<number, number>();
  size: number;
  constructor(size: number) {
    this.size = size;
  }
  open(r: number, c: number): boolean {
    return !this.files.has(c) && !this.falling.has(r - c) && !this.rising.has(r + c);
  }
  draw(): string[] {
    const lines: string[] = [];
    for (const [c, r] of this.files) lines[r] = _.times(this.size, (i: number) => (i === c ? "Q" : ".")).join("");
    return lines;
  }
  *fill(r: number): Generator<string[]> {
    if (r === this.size) {
      yield this.draw();
      return;
    }
    for (let c = 0; c < this.size; c++) {
      if (!this.open(r, c)) continue;
      this.files.set(c, r);
      this.falling.set(r - c, r);
      this.rising.set(r + c, r);
      yield* this.fill(r + 1);
      this.files.delete(c);
      this.falling.delete(r - c);
      this.rising.delete(r + c);
    }
  }
}
function solveNQueens(n: number): string[][] {
  return [...new Board(n).fill(0)];
}
