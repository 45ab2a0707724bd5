function totalNQueens(n: number): number {
  const queens: number[] = [] // queens[row] is the column of that row's queen

  function isAttacked(row: number, column: number): boolean {
    for (let queenRow = 0; queenRow < row; queenRow++) {
      const sideways = Math.abs(column - queens[queenRow])
      // The same column, or as far sideways as down: a diagonal.
      if (sideways === 0 || sideways === row - queenRow) return true
    }
    return false
  }

  function advance(): boolean {
    let i = n - 2
    while (i >= 0 && queens[i] > queens[i + 1]) i--
    if (i < 0) return false
    let j = n - 1
    while (queens[j] < queens[i]) j--
    ;[queens[i], queens[j]] = [queens[j], queens[i]]
    for (let a = i + 1, b = n - 1; a < b; a++, b--) {
      ;[queens[a], queens[b]] = [queens[b], queens[a]]
    }
    return true
  }

  for (let column = 0; column < n; column++) queens.push(column)
  let count = 0
  do {
    if (queens.every((column, row) => !isAttacked(row, column))) count++
  } while (advance())
  return count
}
