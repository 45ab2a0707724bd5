type Board = boolean[][];

const makeBoard = (n: number): Board =>
  Array.from({ length: n }, () => Array<boolean>(n).fill(false));

const boardToText = (b: Board): string =>
  b.map((r) => r.map((v) => (v ? "Q" : "_")).join("")).join("\n");

function legal(b: Board, row: number, col: number): boolean {
  // column

  // diagonals

  return true;
}

function totalNQueens(n: number): number {
  const b = makeBoard(n);
  let tally = 0;

  function visit(row: number): void {
    if (row === n) {
      // console.log(boardToText(b));
      tally += 1;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (legal(b, row, col)) {
        b[row][col] = true;
        visit(row + 1);
        b[row][col] = false;
      }
    }
  }

  visit(0);
  return tally;
}

console.log(totalNQueens(1));
