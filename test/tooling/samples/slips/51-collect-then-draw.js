function solveNQueens(n) {
  const placements = []
  search([], n, placements)
  return placements.map(p => draw(p, n))
}

function search(path, n, placements) {
  if (path.length === n) {
    placements.push(path)
    return
  }
  const row = path.length
  for (let col = 0; col < n; col++) {
    const clash = path.some((c, r) => c === col || Math.abs(c - col) === row - r)
    if (clash) continue
    path.push(col)
    search(path, n, placements)
    path.pop()
  }
}

function draw(path, n) {
  return path.map(c => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1))
}
