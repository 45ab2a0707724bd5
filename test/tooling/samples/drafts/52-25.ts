interface Seen {
  [key: number]: boolean;
}

function totalNQueens(n: number): number {
  const c: Seen = {};
  const plus: Seen = {};
  const minus: Seen = {};
  let ans = 0;

  function toggle(i: number, j: number): void {
    c[j] = !c[j];
    plus[i + j] = !plus[i + j];
    minus[i - j] = !minus[i - j];
  }

  function dfs(i: number): void {
    if (i === N) {
      ans++;
      return;
    }
    let j = 0;
    while (j < n) {
      if (!c[j] && !plus[i + j] && !minus[i + j]) {
        toggle(i, j);
        dfs(i + 1);
        toggle(i, j);
      }
      j += 2;
    }
  }

  dfs(0);
  // console.log(c, plus, minus);
  return ans;
}
