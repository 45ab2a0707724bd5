/*
 n = 4 -> 1 3 0 2
 n = 5 -> 1 3 0 2 4
 n = 6 -> 1 3 5 0 2 4
*/
function range(from, to, step) {
  const a = [];
  for (let i = from; i < to; i += step) a.push(i);
  return a;
}

function toRow(col, n) {
  let s = '';
  for (let i = 0; i < n; i++) {
    s += i == col ? 'Q' : '.';
  }
  return s;
}

var solveNQueens = function (n) {
  if (n == 1) return [['Q']];
  if (n < 4) return [];

  const order = range(1, n, 2).concat(range(0, n, 2));
  const first = order.map((c) => toRow(c, n));
  const second = order.map((c) => toRow(n - 1 - c, n));
  // console.log(order);

  return [first, second];
};

console.log(solveNQueens(4));
