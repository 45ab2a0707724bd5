var solveNQueens = function (n) {
  const layouts = [];
  const cur = [];
  const busy = Array(n).fill(false);

  // step 1: permutations (like problem 46)
  function permute(level) {
    if (level === n) {
      layouts.push(cur.slice());
      return;
    }
    for (let i = 0; i < n; i++) {
      if (busy[i]) continue;
      busy[i] = true;
      cur.push(i);
      permute(level + 1);
      cur.pop();
      busy[i] = false;
    }
  }

  function factorial(k) {
    return k <= 1 ? 1 : k * factorial(k - 1);
  }

  permute(0);
  console.log(layouts.length, factorial(n));

  // step 2
  const answer = [];
  // for (const l of layouts) {
  //
  // }
};
