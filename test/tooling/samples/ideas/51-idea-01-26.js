function solveNQueens(n) {
  const a = _.range(n), boards = [];
  function check() {
    let up = 0, down = 0;
    for (let r = 0; r < n; r++) {
      const u = 1 << (r + a[r]), d = 1 << (n + r - a[r]);
      if (up & u || down & d) return;
      up |= u; down |= d;
    }
    boards.push(a.map((c) => _.repeat(".", c) + "Q" + _.repeat(".", n - c - 1)));
  }
  function heap(k) {
    if (k === 1) return check();
    for (let i = 0; i < k - 1; i++) {
      heap(k - 1);
      const j = k % 2 ? 0 : i;
      const t = a[j]; a[j] = a[k - 1]; a[k - 1] = t;
    }
    heap(k - 1);
  }
  heap(n);
  return boards;
}
