function totalNQueens(n) {
  const order = Array.from(Array(n).keys());
  let solutions = 0, pruned = 0;
  const swap = (i, j) => { const t = order[i]; order[i] = order[j]; order[j] = t; };
  function permute(k) {
    if (k === n) { solutions++; return; }
    for (let i = k; i < n; i++) {
      swap(k, i);
      if (order.slice(0, k).findIndex((c, r) => Math.abs(c - order[k]) === k - r) === -1) permute(k + 1);
      else pruned++;
      swap(k, i);
    }
  }
  permute(0);
  console.info({ n, solutions, pruned });
  return solutions;
}
