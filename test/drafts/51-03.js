// 51. N-Queens (hard)
// keep only the column of every queen

function draw(queens, n) {
  return queens.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1))
}

function printBoard(b) {
  b.forEach(l => console.log(l))
  console.log('-----')
}

function canPut(queens, col) {
  const row = queens.length
  for (let r = 0; r < row; r++) {
    const c = queens[r]
    if (c === col) return false
    if (Math.abs(c - col) === row - r) return false
  }
  return true
}

var solveNQueens = function (n) {
  let ans = []

  const dfs = (queens) => {
    if (queens.length === n - 1) {
      ans.push(draw(queens, n))
      // printBoard(draw(queens, n))
      return
    }
    for (let col = 1; col < n; col++) {
      if (!canPut(queens, col)) continue
      queens.push(col)
      dfs(queens)
      queens.pop()
    }
  }

  dfs([])
  return ans
}
