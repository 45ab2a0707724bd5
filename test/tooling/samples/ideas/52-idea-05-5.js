// 52. N-Queens II: bitmask
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const stack = [{ columns: 0, diagonals: 0, antiDiagonals: 0 }];
  let count = 0;

  while (stack.length) {
    const { columns, diagonals, antiDiagonals } = stack.pop();
    if (columns === allColumns) {
      count++;
      continue;
    }
    let blocked = (columns | diagonals | antiDiagonals) & allColumns;
    while (blocked < allColumns) {
      const queen = ~blocked & (blocked + 1);
      blocked |= queen;
      stack.push({
        columns: columns | queen,
        diagonals: (diagonals | queen) << 1,
        antiDiagonals: (antiDiagonals | queen) >> 1,
      });
    }
  }
  return count;
}
