class Queens {
  cols = 0; up = 0; down = 0; rows = []; out = [];
  go(n, r) {
    if (r === n) { this.out.push([...this.rows]); return this; }
    for (let c = 0; c < n; c++) {
      const a = 1 << c, b = 1 << (r + c), d = 1 << (n + r - c);
      if (this.cols & a || this.up & b || this.down & d) continue;
      this.cols |= a; this.up |= b; this.down |= d;
      this.rows[r] = "Q".padEnd(n - c, ".").padStart(n, ".");
      this.go(n, r + 1);
      this.cols &= ~a; this.up &= ~b; this.down &= ~d;
    }
    return this;
  }
}
function solveNQueens(n) {
  return new Queens().go(n, 0).out;
}
