var solveNQueens = function (n) {
  const board = Array.from({ length: n }, () => Array(n).fill('.'));
  const queens = [];
  const all = [];

  const threatened = (r, c) =>
    queens.some(([a, b]) => a === r || b === c || Math.abs(a - r) === Math.abs(b - c));

  const key = () => board.map((r) => r.join('')).join('|');

  function put(left) {
    if (left === 0) {
      // console.log(key());
      all.push(board.map((r) => r.join('')));
      return;
    }
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        if (threatened(r, c)) continue;
        board[r][c] = 'Q';
        queens.push([r, c]);
        put(left - 1);
        queens.pop();
        board[r][c] = '.';
      }
    }
  }

  put(n);
  return all;
};
