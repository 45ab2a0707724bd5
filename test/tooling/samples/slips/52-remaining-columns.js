var totalNQueens = function(n) {
  let result = 0;
  const chosen = [];

  function onDiagonal(col) {
    return chosen.some((c, i) => Math.abs(c - col) === chosen.length - i);
  }

  function pick(remaining) {
    if (remaining.length === 0) {
      result++;
      return;
    }
    for (let i = 0; i < remaining.length; i++) {
      const col = remaining[i];
      if (onDiagonal(col)) continue;
      const rest = remaining.slice();
      rest.splice(i);
      chosen.push(col);
      pick(rest);
      chosen.pop();
    }
  }

  pick([...Array(n).keys()]);
  return result;
};
