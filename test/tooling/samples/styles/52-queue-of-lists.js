var totalNQueens = function(n) {
  const stack = [[]];
  let count = 0;
  while (stack.length) {
    const cur = stack.shift();
    if (cur.length === n) { count++; continue; }
    for (let c = 0; c < n; c++) {
      if (cur.every((q, r) => q !== c && Math.abs(q - c) !== cur.length - r)) stack.push([...cur, c]);
    }
  }
  return count;
};
