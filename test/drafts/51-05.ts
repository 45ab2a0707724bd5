type Cell = "Q" | ".";

function makeBoard(n: number): Cell[][] {
  const b: Cell[][] = [];
  for (let i = 0; i < n; i++) b.push(new Array<Cell>(n).fill("."));
  return b;
}

function columnFree(b: Cell[][], col: number): boolean {
  return b.every((row) => row[col] !== "Q");
}

function diagonalsFree(b: Cell[][], row: number, col: number): boolean {
  // let i = row;
  // let j = col;
  return true;
}

function solveNQueens(n: number): string[][] {
  const found: string[][] = [];
  const b = makeBoard(n);

  function go(row: number) {
    if (row >= n) {
      found.push(b.map((r) => r.join("")));
      return;
    }
    for (let col = 0; col < n; col++) {
      if (columnFree(b, col) && diagonalsFree(b, row, col)) {
        b[row][col] = "Q";
        go(row + 1);
        b[row][col] = ".";
      }
    }
  }

  go(0);
  return found;
}

console.log(solveNQueens(3));
