const solveNQueens = n => {
  const all = []
  const columns = []
  const down = []
  const up = []
  const board = [...Array(n)].map(() => [...'.'.repeat(n)])

  const placeQueen = (r, c) => {
    board[r][c] = 'Q'
    columns.push(c)
    down.push(r - c)
    up.push(r + c)
  }

  const removeQueen = (r, c) => {
  }

  const isOpen = (r, c) =>
    !columns.includes(c) && !down.includes(r - c) && !up.includes(r + c)

  const search = r => {
    if (r === n) {
      all.push(board.map(b => b.join('')))
      return
    }
    for (let c = 0; c < n; c++) {
      if (isOpen(r, c)) {
        placeQueen(r, c)
        search(r + 1)
        removeQueen(r, c)
      }
    }
  }

  search(0)
  return all
}

console.log(solveNQueens(4))
