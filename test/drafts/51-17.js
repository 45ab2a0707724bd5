// queens sit a knight's move apart

function emptyBoard(n) {
  const b = [];
  for (let i = 0; i < n; i++) b.push(Array(n).fill("."));
  return b;
}

function mirror(rows) {
  return rows.map((r) => r.split("").reverse().join(""));
}

var solveNQueens = function (n) {
  if (n === 1) return [["Q"]];
  if (n < 4) return [];

  const list = [];
  const board = emptyBoard(n);
  let col = 1;

  for (let row = 0; row < n; row++) {
    board[row][col] = "Q";
    col += 2;
    if (col >= n) col = 0;
  }

  const rows = board.map((r) => r.join(""));
  list.push(rows);
  list.push(mirror(rows));
  // list.push(rows.slice().reverse());

  return list;
};

console.log(solveNQueens(4));
console.log(solveNQueens(6));
