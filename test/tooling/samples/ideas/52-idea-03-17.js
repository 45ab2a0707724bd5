function totalNQueens(n) {
  const cols = new Int8Array(n).fill(-1), diag = new Int8Array(n).fill(-1), anti = new Int8Array(n).fill(-1);
  function rec(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (cols.includes(c) || diag.includes(r - c + n) || anti.includes(r + c)) continue;
      cols[r] = c; diag[r] = r - c + n; anti[r] = r + c;
      t += rec(r + 1);
      cols[r] = diag[r] = anti[r] = -1;
    }
    return t;
  }
  return rec(0);
}
