// every solution is a permutation of 0..n-1
// so generate them and filter

function permutations(items) {
  const res = [];
  const used = {};
  const cur = [];
  (function gen() {
    if (cur.length === items.length) {
      res.push([...cur]);
      return;
    }
    for (const x of items) {
      if (used[x]) continue;
      used[x] = true;
      cur.push(x);
      gen();
      cur.pop();
      used[x] = false;
    }
  })();
  return res;
}

function noDiagonal(p) {
  for (let i = 1; i < p.length; i++) {
    if (Math.abs(p[i] - p[i - 1]) === 1) return false;
  }
  return true;
}

var solveNQueens = function (n) {
  const nums = [...Array(n).keys()];
  const perms = permutations(nums);
  console.log(perms.length);
  return perms
    .filter(noDiagonal)
    .map((p) => p.map((c) => nums.map((j) => (j === c ? "Q" : ".")).join("")));
};
