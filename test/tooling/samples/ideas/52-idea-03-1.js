// 52. N-Queens II: flag arrays
function totalNQueens(n) {
  const flags = new Uint8Array(5 * n);

  function slots(row, column) {
    return [column, 2 * n + column - row, 3 * n + row + column];
  }

  function toggle(indices) {
    for (const index of indices) flags[index] ^= 1;
  }

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const indices = slots(row, column);
      if (_.sumBy(indices, (index) => flags[index]) > 0) continue;

      toggle(indices);
      count += search(row + 1);
      toggle(indices);
    }
    return count;
  }

  return search(0);
}
