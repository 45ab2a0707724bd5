function totalNQueens(n) {
  function orderings(items) {
    if (items.length <= 1) return [items];
    return items.flatMap((x) =>
      orderings(items.filter((y) => y !== x)).map((rest) => [x].concat(rest)),
    );
  }

  function ok(p) {
    for (let i = 0; i < n; i++)
      for (let j = 0; j < i; j++) if (Math.abs(p[i] - p[j]) === i - j) return false;
    return true;
  }

  let count = 0;
  for (let first = 0; first < n; first++) {
    const others = [...Array(n).keys()].filter((c) => c !== first);
    for (const rest of orderings(others)) if (ok([first].concat(rest))) count++;
  }
  return count;
}
