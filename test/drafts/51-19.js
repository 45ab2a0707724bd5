var solveNQueens = function (n) {
  let list = [];
  let cur = [];
  let i, tmp;

  function valid(row, col) {
    for (let r = 0; r < row; r++) {
      let c = cur[r];
      if (c === col || c + r === col + row || c - r === col - row) {
        return false;
      }
    }
    return true;
  }

  function stringify(c) {
    let str = "";
    for (let k = 0; k < n; k++) {
      str += k === c ? "q" : ".";
    }
    return str;
  }

  function bt(row) {
    if (row === n) {
      list.push(cur.map(stringify));
      return;
    }
    for (i = 0; i < n; i++) {
      // console.log("row", row, "i", i);
      if (valid(row, i)) {
        cur.push(i);
        bt(row + 1);
        cur.pop();
      }
    }
  }

  bt(0);
  return list;
};
