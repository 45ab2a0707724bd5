// trying it without recursion this time
function fits(state, col) {
  const row = state.length;
  for (let r = 0; r < row; r++) {
    if (state[r] === col || Math.abs(state[r] - col) === row - r) {
      return false;
    }
  }
  return true;
}

var totalNQueens = function (n) {
  const todo = [[]];
  let total = 0;

  while (todo.length > 0) {
    const state = todo.pop();

    if (state.length === n) {
      total++;
      continue;
    }

    const children = [];
    // for (let col = 0; ...

    console.log(state, children);
  }

  return total;
};
