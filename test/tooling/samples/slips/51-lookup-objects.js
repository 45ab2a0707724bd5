function solveNQueens(n) {
  const vertical = {};
  const slash = {};
  const backslash = {};
  const list = [];

  function put(level, lines) {
    if (level >= n) {
      list.push(lines);
      return;
    }
    for (i = 0; i < n; i++) {
      if (vertical[i] || slash[level + i] || backslash[level - i]) {
        continue;
      }
      vertical[i] = true;
      slash[level + i] = true;
      backslash[level - i] = true;
      const text = '.'.repeat(i) + 'Q' + '.'.repeat(n - i - 1);
      put(level + 1, lines.concat(text));
      delete vertical[i];
      delete slash[level + i];
      delete backslash[level - i];
    }
  }

  put(0, []);
  return list;
}
