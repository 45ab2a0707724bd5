function totalNQueens(n) {
  function search(row, colMask, diagMask, antiMask) {
    if (row === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      const d = row - c + n, a = row + c;
      if (colMask[c] | diagMask[d] | antiMask[a]) continue;
      colMask[c] = diagMask[d] = antiMask[a] = 1;
      t += search(row + 1, colMask, diagMask, antiMask);
      colMask[c] = diagMask[d] = antiMask[a] = 0;
    }
    return t;
  }
  return search(0, new Uint8Array(n), new Uint8Array(n << 1), new Uint8Array(n << 1));
}
