type Board = string[][];

function createBoard(n: number): Board {
  return [...Array(n)].map(() => new Array<string>(n).fill("."));
}

function isValid(board: Board, row: number, col: number): boolean {
  const n = board.length;
  // same row
  for (let c = 0; c < col; c++) {
    if (board[row][c] === "Q") return false;
  }
  // upper
  for (let r = row, c = col; r >= 0 && c >= 0; r--, c--) {
    if (board[r][c] === "Q") return false;
  }
  // lower
  for (let r = row, c = col; r < n && c >= 0; r++, c++) {
    if (board[r][c] === "Q") return false;
  }
  return true;
}

function fill(board: Board, col: number, all: string[][]): boolean {
  if (col >= board.length) {
    all.push(board.map((row) => row.join("")));
    return true;
  }
  for (let row = 0; row < board.length; row++) {
    if (isValid(board, row, col)) {
      board[row][col] = "Q";
      if (fill(board, col + 1, all)) return true;
      board[row][col] = ".";
    }
  }
  return false;
}

function solveNQueens(n: number): string[][] {
  const all: string[][] = [];
  fill(createBoard(n), 0, all);
  console.log(`found ${all.length}`);
  return all;
}
