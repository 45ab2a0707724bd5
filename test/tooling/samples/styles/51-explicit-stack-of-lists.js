var solveNQueens = function (n) {
  const output = [];
  const stack = [[]];

  while (stack.length > 0) {
    const current = stack.pop();
    const row = current.length;
    if (row === n) {
      output.push(
        current.map((c) => {
          const line = Array(n).fill('.');
          line[c] = 'Q';
          return line.join('');
        })
      );
      continue;
    }
    for (let col = n - 1; col >= 0; col--) {
      const enemy = current.findIndex((c, r) => c === col || Math.abs(col - c) === row - r);
      if (enemy === -1) stack.push(current.concat(col));
    }
  }

  return output;
};
