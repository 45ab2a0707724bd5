class Board {
  size: number;
  cells: boolean[][];

  constructor(size: number) {
    this.size = size;
    this.cells = Array.from({ length: size }, () => Array(size).fill(false));
  }

  isAttacked(row: number, col: number): boolean {
    for (let r = 0; r < this.size; r++) {
      for (let c = 0; c < this.size; c++) {
        if (!this.cells[r][c]) continue;
        if (r === row || c === col) return true;
        if (Math.abs(r - row) === Math.abs(c - col)) return true;
      }
    }
    return false;
  }

  toStrings(): string[] {
    return this.cells.map((r) => r.map((x) => (x ? "Q" : ".")).join(""));
  }
}

function solveNQueens(n: number): string[][] {
  const board = new Board(n);
  const res: string[][] = [];

  const walk = (row: number) => {
    // console.log(board.toStrings());

    for (let col = 0; col < n; col++) {
      if (board.isAttacked(row, col)) continue;
      board.cells[row][col] = true;
      walk(row + 1);
      board.cells[row][col] = false;
    }
  };

  walk(0);
  return res;
}
