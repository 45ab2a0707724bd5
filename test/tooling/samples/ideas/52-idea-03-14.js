function totalNQueens(n) {
  const used = { col: Array(n).fill(0), up: Array(2 * n).fill(0), down: Array(2 * n).fill(0) };
  function dump() {
    console.log(Object.entries(used).map(([name, flags]) => name + "=" + flags.join("")).join(" "));
  }
  function at(r, c) {
    if (r === n) { dump(); return 1; }
    if (c === n) return 0;
    let here = 0;
    if (!used.col[c] && !used.up[r + c] && !used.down[n + r - c]) {
      used.col[c] = used.up[r + c] = used.down[n + r - c] = 1;
      here = at(r + 1, 0);
      used.col[c] = used.up[r + c] = used.down[n + r - c] = 0;
    }
    return here + at(r, c + 1);
  }
  return at(0, 0);
}
