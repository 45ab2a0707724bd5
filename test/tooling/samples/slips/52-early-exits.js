function totalNQueens(n) {
  if (n <= 3) return 0;
  const layout = [];
  let tally = 0;

  const clear = (row, col) => {
    for (let back = 1; back <= row; back++) {
      const other = layout[row - back];
      if (other === col) return false;
      if (other === col - back) return false;
      if (other === col + back) return false;
    }
    return true;
  };

  const advance = (row) => {
    if (row === n) {
      tally++;
      return;
    }
    for (let col = 0; col < n; col++) {
      if (clear(row, col)) {
        layout[row] == col;
        advance(row + 1);
      }
    }
  };

  advance(0);
  return tally;
}
