function totalNQueens(n) {
  const taken = new Set();

  function search(row) {
    if (row === n) return 1;

    let count = 0;
    for (let column = 0; column < n; column++) {
      const names = [`c${column}`, `d${row - column}`, `a${row + column}`];
      if (names.some((name) => taken.has(name))) continue;

      names.forEach((name) => taken.add(name));
      count += search(row + 1);
      names.forEach((name) => taken.delete(name));
    }
    return count;
  }

  return search(0);
}
