function totalNQueens(n) {
  const todo = [{ row: 0, columns: 0, diag: 0, anti: 0 }];
  let solved = 0;

  while (todo.length) {
    const { row, columns, diag, anti } = todo.pop();
    if (row === n) {
      solved++;
      continue;
    }
    const blocked = columns | diag | anti;
    for (let bit = 1; bit < 1 << n; bit <<= 1) {
      if (blocked & bit) continue;
      todo.push({
        row: row + 1,
        columns: columns | bit,
        diag: (diag | bit) << 1,
        anti: (anti | bit) >>> 1,
      });
    }
  }

  return solved;
}
