var totalNQueens = function (n) {
  let solutions = 0;
  let board = [];
  for (let i = 0; i < n; i++) board[i] = new Array(n).fill(0);

  function addQueen(r, c) {
    board[r][c] = 1;
  }

  function removeQueen(r, c) {
    // board[r].splice(c, 1)
  }

  function isOpen(r, c) {
    for (let k = 1; k <= r; k++) {
      let above = board[r - k];
      if (above[c] === 1 || above[c - k] === 1 || above[c + k] === 1) {
        return false;
      }
    }
    return true;
  }

  function loop(r) {
    if (r === n) {
      solutions++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (isOpen(r, c)) {
        addQueen(r, c);
        loop(r + 1);
        removeQueen(r, c);
      }
    }
  }

  loop(0);
  console.log(board);
  console.log("solutions", solutions);
};
