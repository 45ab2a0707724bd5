const isSet = (mask, i) => (mask >>> i) % 2 === 1;
const withBit = (mask, i) => mask | (2 ** i);
function totalNQueens(n) {
  let count = 0;
  function tryAt(r, c, cols, up, down) {
    if (r === n) { count += 1; return; }
    if (c === n) return;
    if (!isSet(cols, c) && !isSet(up, r + c) && !isSet(down, n + r - c)) {
      tryAt(r + 1, 0, withBit(cols, c), withBit(up, r + c), withBit(down, n + r - c));
    }
    tryAt(r, c + 1, cols, up, down);
  }
  tryAt(0, 0, 0, 0, 0);
  return count;
}
