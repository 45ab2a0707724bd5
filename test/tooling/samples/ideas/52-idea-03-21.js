function totalNQueens(n) {
  const a = new Uint8Array(n), b = new Uint8Array(2 * n), d = new Uint8Array(2 * n);
  const stack = [];
  let c = 0, total = 0;
  for (;;) {
    let r = stack.length;
    while (c < n && (a[c] || b[r + c] || d[r - c + n])) c++;
    if (c < n) {
      a[c] = b[r + c] = d[r - c + n] = 1;
      stack.push(c);
      if (stack.length === n) total++;
      c = 0;
    } else {
      if (r === 0) return total;
      c = stack.pop();
      r--;
      a[c] = b[r + c] = d[r - c + n] = 0;
      c++;
    }
  }
}
