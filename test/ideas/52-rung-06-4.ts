function totalNQueens(n: number): number {
  const allColumns = (1 << n) - 1

  function search(columns: number, diagonals: number, antiDiagonals: number): number {
    if (columns === allColumns) return 1

    let count = 0
    let free = allColumns & ~(columns | diagonals | antiDiagonals)
    while (free !== 0) {
      const queen = free & -free // the lowest set bit
      free ^= queen
      // One row down, a diagonal attack has moved one column sideways.
      count += search(columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1)
    }
    return count
  }

  let total = 0
  for (let column = 0; column < n / 2; column++) {
    const queen = 1 << column
    const image = 1 << (n - 1 - column)
    const isMiddle = queen === image
    total += search(queen, queen << 1, queen >> 1)
    if (!isMiddle) total += search(image, image << 1, image >> 1)
  }
  return total
}
