class Tracker {
  constructor() {
    this.cols = new Set();
    this.sums = new Set();
    this.diffs = new Set();
  }
  allows(r, c) {
    return !(this.cols.has(c) || this.sums.has(r + c) || this.diffs.has(r - c));
  }
  drop(r, c) {
    this.cols.add(c);
    this.sums.add(r + c);
    this.diffs.add(r - c);
  }
  lift(r, c) {
    // TODO
  }
}

var totalNQueens = function (n) {
  const t = new Tracker();
  let ans = 0;

  const run = (r) => {
    if (r === n) {
      ans++;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!t.allows(r, c)) continue;
      t.drop(r, c);
      run(r + 1);
      t.lift(r, c);
    }
  };

  run(0);
  // console.log(t);
  return ans;
};
