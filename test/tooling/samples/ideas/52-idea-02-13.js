function totalNQueens(n) {
  const col = {}, sum = {}, diff = {};
  let found = 0;
  function trace(row, c) {
    let indent = "";
    for (let i = 0; i < row; i++) indent += "  ";
    console.log(indent + "queen at " + row + "," + c);
  }
  (function next(row) {
    if (row === n) return void found++;
    for (let c = 0; c < n; c++) {
      if (c in col || row + c in sum || row - c in diff) continue;
      trace(row, c);
      col[c] = sum[row + c] = diff[row - c] = true;
      next(row + 1);
      delete col[c];
      delete sum[row + c];
      delete diff[row - c];
    }
  })(0);
  return found;
}
