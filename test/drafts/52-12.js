function totalNQueens(n) {
  const columns = [];
  const plus = [];
  const minus = [];
  let num = 0;
  let maxDepth = 0;

  function blocked(r, c) {
    if (columns.indexOf(c) > 0) return true;
    if (plus.indexOf(r + c) !== -1) return true;
    if (minus.indexOf(r - c) !== -1) return true;
    return false;
  }

  function put(r) {
    maxDepth = Math.max(maxDepth, r);
    if (r === n) {
      num++;
      return;
    }
    for (let c = 0; c <= n; c++) {
      if (blocked(r, c)) continue;
      columns.push(c);
      plus.push(r + c);
      minus.push(r - c);
      put(r + 1);
      columns.pop();
      plus.pop();
      minus.pop();
    }
  }

  put(0);
  // console.log("max depth", maxDepth);
  return num;
}
