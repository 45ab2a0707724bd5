/*
  n = 4      n = 5
  . Q . .    . Q . . .
  . . . Q    . . . Q .
  Q . . .    Q . . . .
  . . Q .    . . Q . .
             . . . . Q
  queens are a knight move apart
*/
var solveNQueens = function (n) {
  if (n === 1) return [["Q"]];
  if (n === 2 || n === 3) return [];

  const order = [];
  for (let c = 1; c < n; c += 2) order.push(c);
  for (let c = 0; c < n; c += 2) order.push(c);
  console.log("order", order);

  const board = order.map((c) => {
    const line = Array(n).fill(".");
    line[c] = "Q";
    return line.join("");
  });

  // const turned = rotate(board);
  return [board];
};

function rotate(board) {
  const size = board.length;
  const out = [];
  for (let c = 0; c < size; c++) {
    let s = "";
    for (let r = size - 1; r >= 0; r--) s += board[r][c];
    out.push(s);
  }
  return out;
}
