// backtracking, day 3
// posDiag = r + c , negDiag = r - c

const solveNQueens = (n) => {
  const colSet = new Set()
  const posDiag = new Set()
  const negDiag = new Set()
  const output = []
  let steps = 0

  const grid = [...Array(n)].map(() => [...Array(n)].map(() => '.'))

  /*
  const snapshot = () => JSON.parse(JSON.stringify(grid))
  */
  const snapshot = () => grid.map(x => x.join(''))

  const bt = (r) => {
    steps++
    if (r >= n) {
      output.push(snapshot())
      return
    }

    for (let c = 1; c < n; c++) {
      if (colSet.has(c) || posDiag.has(r + c) || negDiag.has(r - c)) {
        continue
      }
      colSet.add(c)
      posDiag.add(r + c)
      negDiag.add(r - c)
      grid[r][c] = 'Q'

      bt(r + 1)

      colSet.delete(c)
      posDiag.delete(r + c)
      negDiag.delete(c - r)
      grid[r][c] = '.'
    }
  }

  bt(0)
  // console.log({ steps })
  return output
}

console.log(solveNQueens(4))
