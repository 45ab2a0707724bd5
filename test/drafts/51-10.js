// bitmask version, second attempt
function rowString(bit, n) {
  let s = "";
  for (let i = 0; i < n; i++) {
    s += (bit >> i) & 1 ? "Q" : ".";
  }
  return s;
}

function bin(x, n) {
  return x.toString(2).padStart(n, "0");
}

var solveNQueens = function (n) {
  const FULL = (1 << n) - 1;
  const all = [];
  const path = [];

  function rec(cols, left, right) {
    if (cols === FULL) {
      all.push(path);
      return;
    }
    let free = FULL & ~(cols | left | right);
    // console.log(bin(free, n));
    while (free) {
      const bit = free & -free;
      free ^= bit;
      path.push(rowString(bit, n));
      rec(cols | bit, (left | bit) << 1, (right | bit) << 1);
      path.pop();
    }
  }

  rec(0, 0, 0);
  return all;
};
