function totalNQueens(n) {
  const colFree = new Array(n).fill(true);
  const downFree = new Array(2 * n - 1).fill(true);
  const upFree = new Array(2 * n - 1).fill(true);

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const down = column - row + (n - 1);
      const up = column + row;
      if (!(colFree[column] && downFree[down] && upFree[up])) continue;

      colFree[column] = false;
      downFree[down] = false;
      upFree[up] = false;
      count += search(row + 1);
      colFree[column] = true;
      downFree[down] = true;
      upFree[up] = true;
    }
    return count;
  }

  return search(0);
}
