function solveNQueens(n) {
  const out = [], cols = new Set(), down = new Set(), up = new Set();
  function go(board) {
    const row = board.length;
    if (row === n) {
      out.push(board);
      return;
    }
    for (let c = 0; c < n; c++) {
      let text = "";
      for (let i = 0; i < n; i++) text += i === c ? "Q" : ".";
      if (cols.has(c) || down.has(row - c) || up.has(row + c)) continue;
      cols.add(c); down.add(row - c); up.add(row + c);
      go([...board, text]);
      cols.delete(c); down.delete(row - c); up.delete(row + c);
    }
  }
  go([]);
  return out;
}
