function permutations(items) {
  const out = [];
  const used = items.map(() => false);
  const cur = [];
  (function build() {
    if (cur.length === items.length) {
      out.push([...cur]);
      return;
    }
    for (let i = 0; i < items.length; i++) {
      if (used[i]) continue;
      used[i] = true;
      cur.push(items[i]);
      build();
      cur.pop();
      used[i] = false;
    }
  })();
  return out;
}

function peaceful(p) {
  for (let i = 1; i < p.length; i++) {
    if (Math.abs(p[i] - p[i - 1]) === 1) return false;
  }
  return true;
}

var solveNQueens = function (n) {
  const perms = permutations([...Array(n).keys()]);
  console.log(perms.length);
  return perms
    .filter(peaceful)
    .map((p) => p.map((c) => '.'.repeat(c) + 'Q' + '.'.repeat(n - c - 1)));
};
