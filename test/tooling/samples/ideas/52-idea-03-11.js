function totalNQueens(n) {
  const busy = new Int8Array(5 * n);
  function count(r) {
    if (r === n) return 1;
    let t = 0;
    squares: for (let c = 0; c < n; c++) {
      const ids = [c, n + r + c, 4 * n + r - c];
      for (let k = 0; k < 3; k++) if (busy[ids[k]]) continue squares;
      for (let k = 0; k < 3; k++) busy[ids[k]] = 1;
      t += count(r + 1);
      for (let k = 0; k < 3; k++) busy[ids[k]] = 0;
    }
    return t;
  }
  return count(0);
}
