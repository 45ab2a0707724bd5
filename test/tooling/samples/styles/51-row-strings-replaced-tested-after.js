function solveNQueens(n) {
  const blank = '.'.repeat(n);
  const layout = new Array(n).fill(blank);
  const answers = [];

  function rowIsFine(r) {
    const c = layout[r].indexOf('Q');
    for (let up = r - 1; up >= 0; up--) {
      const distance = Math.abs(layout[up].indexOf('Q') - c);
      if (distance === 0 || distance === r - up) return false;
    }
    return true;
  }

  function fill(r) {
    if (r >= n) {
      answers.push(layout.slice());
      return;
    }
    for (let c = 0; c < n; c++) {
      layout[r] = blank.substring(0, c) + 'Q' + blank.substring(c + 1);
      if (rowIsFine(r)) fill(r + 1);
    }
    layout[r] = blank;
  }

  fill(0);
  return answers;
}
