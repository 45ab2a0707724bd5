function totalNQueens(n) {
  const has = (list, key, value) => list !== null && (list[key] === value || has(list.next, key, value));
  function go(r, taken) {
    if (r === n) return 1;
    let t = 0;
    for (let c = 0; c < n; c++) {
      if (has(taken, "col", c) || has(taken, "up", r + c) || has(taken, "down", r - c)) continue;
      t += go(r + 1, { col: c, up: r + c, down: r - c, next: taken });
    }
    return t;
  }
  return go(0, null);
}
