class OpenLines {
  private names = new Set<number>();

  constructor(first: number, last: number) {
    for (let name = first; name <= last; name++) this.names.add(name);
  }

  borrow(name: number, action: () => number): number {
    if (!this.names.delete(name)) return 0;
    const result = action();
    this.names.add(name);
    return result;
  }
}

function totalNQueens(n: number): number {
  const columns = new OpenLines(1, n);
  const diagonals = new OpenLines(1 - n, n - 1);
  const antiDiagonals = new OpenLines(2, 2 * n);

  function search(row: number): number {
    if (row > n) return 1;

    let count = 0;
    for (let column = 1; column <= n; column++) {
      count += columns.borrow(column, () =>
        diagonals.borrow(column - row, () => antiDiagonals.borrow(column + row, () => search(row + 1))),
      );
    }
    return count;
  }

  return search(1);
}
