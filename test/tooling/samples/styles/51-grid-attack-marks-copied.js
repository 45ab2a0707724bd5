var solveNQueens = function (n) {
  const solutions = [];

  function withQueen(source, row, col) {
    const next = source.map((line) => [...line]);
    next[row][col] = 'Q';
    for (let r = row + 1; r < n; r++) {
      const gap = r - row;
      next[r][col] = 'x';
      if (col - gap >= 0) next[r][col - gap] = 'x';
      if (col + gap < n) next[r][col + gap] = 'x';
    }
    return next;
  }

  function search(board, row) {
    if (row === n) {
      solutions.push(board.map((line) => line.join('').replace(/x/g, '.')));
      return;
    }
    board[row].forEach((cell, col) => {
      if (cell === '.') search(withQueen(board, row, col), row + 1);
    });
  }

  search(Array.from({ length: n }, () => Array(n).fill('.')), 0);
  return solutions;
};
