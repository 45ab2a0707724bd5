function solveNQueens(n) {
  const grid = Array.from({ length: n }, () => Array(n).fill("."));
  const out = [];
  function show() {
    let text = "";
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) text += grid[r][c] + " ";
      text += "\n";
    }
    console.log(text);
  }
  function safe(r, c) {
    for (const step of [-1, 0, 1]) {
      for (let i = r - 1, j = c + step; i >= 0 && j >= 0 && j < n; i--, j += step) {
        if (grid[i][j] === "Q") return false;
      }
    }
    return true;
  }
  function place(r) {
    if (r === n) {
      show();
      out.push(grid.map((line) => line.join("")));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!safe(r, c)) continue;
      grid[r][c] = "Q";
      place(r + 1);
      grid[r][c] = ".";
    }
  }
  place(0);
  return out;
}
