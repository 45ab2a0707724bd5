function totalNQueens(n) {
  const all = (1 << n) - 1;
  function search(columns, left, right) {
    if (columns === all) return 1;
    let count = 0;
    for (let free = all & ~(columns | left | right); free; free &= free - 1) {
      const bit = free & -free;
      count += search(columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return count;
  }
  let total = 0;
  for (let c = 0; c <= 1 << (n / 2); c++) total += search(1 << c, 2 << c, (1 << c) >> 1);
  return total;
}
