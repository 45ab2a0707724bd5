var solveNQueens = function (n) {
  const state = {
    col: new Map(),
    main: new Map(),
    anti: new Map(),
  };
  const picks = [];
  const ret = [];

  const mainKey = (r, c) => Math.abs(r - c);
  const antiKey = (r, c) => r + c;

  function add(r, c) {
    state.col.set(c, r);
    state.main.set(mainKey(r, c), r);
    state.anti.set(antiKey(r, c), r);
    picks.push(c);
  }

  function remove(r, c) {
    state.col.delete(c);
    state.main.delete(mainKey(r, c));
    state.anti.delete(antiKey(r, c));
    picks.pop();
  }

  function loop(r) {
    if (r == n) {
      const b = picks.map((p) => ".".repeat(p) + "Q" + ".".repeat(n - p - 1));
      ret.push(...b);
      return;
    }
    for (let c = 0; c < n; c++) {
      if (state.col.has(c)) continue;
      if (state.main.has(mainKey(r, c))) continue;
      if (state.anti.has(antiKey(r, c))) continue;
      add(r, c);
      loop(r + 1);
      remove(r, c);
    }
  }

  loop(0);
  // console.log(state)
  return ret;
};
