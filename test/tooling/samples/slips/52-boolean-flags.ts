function totalNQueens(n: number): number {
  const colFree: boolean[] = Array(n).fill(true)
  const sumFree: boolean[] = Array(n).fill(true)
  const diffFree: boolean[] = Array(2 * n - 1).fill(true)
  let solutions = 0

  const step = (i: number) => {
    if (i === n) {
      solutions++
      return
    }
    for (let j = 0; j < n; j++) {
      const d = i - j + n - 1
      if (colFree[j] && sumFree[i + j] && diffFree[d]) {
        colFree[j] = false
        sumFree[i + j] = false
        diffFree[d] = false
        step(i + 1)
        colFree[j] = true
        sumFree[i + j] = true
        diffFree[d] = true
      }
    }
  }

  step(0)
  return solutions
}
