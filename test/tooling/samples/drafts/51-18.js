function solveNQueens(n) {
  const sols = []
  const path = []
  const templates = []

  for (let i = 0; i < n; i++) {
    templates.push('.'.repeat(i) + 'Q' + '.'.repeat(n - 1 - i))
  }
  // console.log(templates)

  function mirror(sol) {
    return sol.map(s => s.split('').reverse().join(''))
  }

  function go(row, cols, sums, diffs) {
    if (row === n + 1) {
      sols.push(path.map(i => templates[i]))
      // sols.push(mirror(sols[sols.length - 1]))
      return
    }
    for (let i = 0; i < n; i++) {
      if (cols.includes(i)) continue
      if (sums.includes(row + i)) continue
      if (diffs.includes(row - i)) continue
      path.push(i)
      go(row + 1, [...cols, i], [...sums, row + i], [...diffs, row - i])
      path.pop
    }
  }

  go(0, [], [], [])
  return sols
}
