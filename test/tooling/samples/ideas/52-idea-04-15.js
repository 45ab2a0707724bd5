function totalNQueens(n) {
  let cols = 0, up = 0, down = 0;
  function flip(r, c) { cols ^= 1 << c; up ^= 1 << (r + c); down ^= 1 << (r - c + n); }
  function go(r) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (((cols >> c) | (up >> (r + c)) | (down >> (r - c + n))) & 1) continue;
      flip(r, c);
      t += go(r + 1);
      flip(r, c);
    }
    return t;
  }
  return go(0);
}
