function solveNQueens(n: number): string[][] {
  const out: string[][] = [], all = (1 << n) - 1;
  function draw(bit: number): string {
    let text = "";
    for (let c = 0; c < n; c++) text += bit & (1 << c) ? "Q" : ".";
    return text;
  }
  function go(board: string[], cols: number, down: number, up: number): void {
    if (board.length === n) {
      out.push(board);
      return;
    }
    let free = all & ~(cols | down | up);
    while (free) {
      const bit = free & -free;
      free -= bit;
      go([...board, draw(bit)], cols | bit, (down | bit) << 1, (up | bit) >> 1);
    }
  }
  go([], 0, 0, 0);
  return out;
}
