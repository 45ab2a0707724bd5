function totalNQueens(n) {
  const columns = [], diagonals = [], antiDiagonals = [];
  const isFree = (r, c) =>
    !new Set(columns).has(c) && !new Set(diagonals).has(r - c) && !new Set(antiDiagonals).has(r + c);
  function go(r) {
    if (r === n) return 1;
    let total = 0;
    for (let c = 0; c < n; c++) {
      if (!isFree(r, c)) continue;
      columns.push(c); diagonals.push(r - c); antiDiagonals.push(r + c);
      total += go(r + 1);
      columns.pop(); diagonals.pop(); antiDiagonals.pop();
    }
    return total;
  }
  return go(0);
}
