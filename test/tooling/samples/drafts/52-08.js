const totalNQueens = n => {
  const state = {
    vertical: new Set(),
    slash: new Set(),
    backslash: new Set(),
  }
  let numSolutions = 0

  const occupy = (r, c) => {
    state.vertical.add(c)
    state.slash.add(r + c)
    state.backslash.add(r - c)
  }

  const release = (r, c) => {
    state.vertical.delete(c)
    state.slash.delete(r + c)
    state.slash.delete(r - c)
  }

  const busy = (r, c) =>
    state.vertical.has(c) || state.slash.has(r + c) || state.backslash.has(r - c)

  const traverse = r => {
    if (r === n) {
      numSolutions += 1
      return
    }
    for (let c = 0; c < n; c += 1) {
      if (busy(r, c)) continue
      occupy(r, c)
      traverse(r + 1)
      release(r, c)
    }
  }

  traverse(0)
  // console.log(state)
  return numSolution
}
