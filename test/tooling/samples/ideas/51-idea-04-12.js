function solveNQueens(n) {
  const path = [];
  const draw = (bit) => bit.toString(2).padStart(n, "0").replace(/0/g, ".").replace("1", "Q");
  function* boards(c, l, r) {
    if (path.length === n) {
      yield path.map(draw);
      return;
    }
    for (let bit = 1; bit < 1 << n; bit <<= 1) {
      if ((c | l | r) & bit) continue;
      path.push(bit);
      yield* boards(c | bit, (l | bit) << 1, (r | bit) >>> 1);
      path.pop();
    }
  }
  return Array.from(boards(0, 0, 0));
}
