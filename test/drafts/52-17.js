var totalNQueens = function (n) {
  const seen = new Set();
  let res = 0;

  function keysFor(r, c) {
    return ["col" + c, "up" + (r + c), "down" + (row - c)];
  }

  // function keysFor(r, c) {
  //   return `${r},${c}`;
  // }

  function peek() {
    console.log(Array.from(seen).sort());
  }

  function dfs(r) {
    if (r === n) {
      res++;
      return;
    }
    for (let c = 0; c < n; c++) {
      const keys = keysFor(r, c);
      if (keys.some((k) => seen.has(k))) continue;

      for (let i = 0; i < 3; i++) seen.add(keys[i]);
      // peek();
      dfs(r + 1);
      for (let i = 0; i < 2; i++) seen.delete(keys[i]);

      if (res === 1) break;
    }
  }

  dfs(0);
  return res;
};
