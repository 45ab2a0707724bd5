const solveNQueens = (n) => {
  const [col, up, down] = [n, 2 * n, 2 * n].map((len) => _.times(len, _.stubFalse));
  const path = [], result = [];
  const mark = (r, c, on) => { col[c] = up[r + c] = down[r - c + n] = on; };
  const draw = (c) => {
    const cells = _.fill(Array(n - 1), ".");
    cells.splice(c, 0, "Q");
    return cells.join("");
  };
  const step = (r) => {
    if (r === n) { result.push(_.map(path, draw)); return; }
    _.times(n, (c) => {
      if (col[c] || up[r + c] || down[r - c + n]) return;
      path[r] = c;
      mark(r, c, true);
      step(r + 1);
      mark(r, c, false);
    });
  };
  step(0);
  return result;
};
