var solveNQueens = function (n) {
  const flat = new Array(n * n).fill('.');
  const splitter = new RegExp(`.{${n}}`, 'g');
  const list = [];

  function ok(r, c) {
    for (let k = 1; k <= r; k++) {
      const above = (r - k) * n + c;
      if (flat[above] === 'Q') return false;
      if (c - k >= 0 && flat[above - k] === 'Q') return false;
      if (c + k < n && flat[above + k] === 'Q') return false;
    }
    return true;
  }

  function recurse(r) {
    if (r === n) {
      list.push(flat.join('').match(splitter));
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!ok(r, c)) continue;
      flat[r * n + c] = 'Q';
      recurse(r + 1);
      flat[r * n + c] = '.';
    }
  }

  recurse(0);
  return list;
};
