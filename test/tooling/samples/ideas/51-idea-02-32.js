function solveNQueens(n) {
  const cols = new Set(), downs = new Set(), ups = new Set(), queens = [], boards = [];
  let picture = [];
  function redraw() {
    picture = [];
    for (let r = 0; r < n; r++) {
      let line = "";
      for (let c = 0; c < n; c++) line += queens[r] === c ? "Q" : ".";
      picture.push(line);
    }
  }
  function go(r) {
    if (r === n) return void boards.push(picture);
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || downs.has(r - c) || ups.has(r + c)) continue;
      cols.add(c); downs.add(r - c); ups.add(r + c); queens.push(c);
      redraw();
      go(r + 1);
      cols.delete(c); downs.delete(r - c); ups.delete(r + c); queens.pop();
    }
  }
  go(0);
  return boards;
}
