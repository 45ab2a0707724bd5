function lastQueenClashes(state) {
  const last = state.queens.length - 1;
  for (let i = 0; i < last; i++) {
    const diff = Math.abs(state.queens[i] - state.queens[last]);
    if (diff === 0 || diff === last - i) return true;
  }
  return false;
}

function step(state) {
  if (lastQueenClashes(state)) return;
  if (state.queens.length === state.size) {
    const dots = '.'.repeat(state.size - 1);
    state.boards.push(state.queens.map((c) => `${dots.slice(0, c)}Q${dots.slice(c)}`));
    return;
  }
  for (let c = 0; c < state.size; c++) {
    state.queens.push(c);
    step(state);
    state.queens.pop();
  }
}

function solveNQueens(n) {
  const state = { size: n, queens: [], boards: [] };
  step(state);
  return state.boards;
}
