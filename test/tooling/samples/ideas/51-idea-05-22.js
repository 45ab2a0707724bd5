function solveNQueens(n) {
  const limit = (1 << n) - 1, chosen = [], boards = [];
  function render(bit) {
    let text = "";
    for (let i = 0; i < n; i++) text += bit & (1 << i) ? "Q" : ".";
    return text;
  }
  function eachBit(mask, visit) {
    if (mask === 0) return;
    do visit(mask & -mask);
    while ((mask &= mask - 1));
  }
  function go(c, l, r) {
    if (c === limit) { boards.push(chosen.map(render)); return; }
    eachBit(limit & ~(c | l | r), (q) => {
      chosen.push(q);
      go(c | q, (l | q) << 1, (r | q) >> 1);
      chosen.pop();
    });
  }
  go(0, 0, 0);
  return boards;
}
