const solveNQueens = (n) => {
  const solutions = [];
  const cols = new Set();
  const d1 = new Set();
  const d2 = new Set();
  const rows = [];

  const line = (c) => {
    const a = Array(n).fill('.');
    a[c] = 'Q';
    return a.join('');
  };

  const recurse = (r) => {
    // console.log(r, rows);

    for (let c = 0; c < n; c++) {
      if (cols.has(c) || d1.has(r - c) || d2.has(r + c)) continue;
      cols.add(c);
      d1.add(r - c);
      d2.add(r + c);
      rows.push(line(c));

      recurse(r + 1);

      rows.pop();
      cols.delete(c);
      d1.delete(r - c);
      d2.delete(r + c);
    }
  };

  recurse(0);
  return solutions;
};
