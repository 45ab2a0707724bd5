// day 41 - backtracking
// https://leetcode.com/problems/n-queens/

function createBoard(n) {
  let board = [];
  for (let i = 0; i < n; i++) {
    let row = [];
    for (let j = 0; j < n; j++) {
      row.push(0);
    }
    board.push(row);
  }
  return board;
}

function solveNQueens(n) {
  let board = createBoard(n);
  let configs = [];

  function tryRow(r) {
    if (r === n) {
      configs.push(boardToStrings(board));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (isPositionSafe(board, r, c)) {
        board[r][c] = 1;
        tryRow(r + 1);
        board[r][c] = 0;
      }
    }
  }

  tryRow(0);
  return configs;
}

// console.log(createBoard(4));
