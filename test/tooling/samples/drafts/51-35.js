// second try, 1d array this time
var solveNQueens = function (n) {
  const res = [];
  const place = Array(n).fill(-1);

  const conflict = (row, col) => {
    for (let i = row - 1; i > 0; i--) {
      if (place[i] === col || Math.abs(place[i] - col) === row - i) {
        return true;
      }
    }
    return false;
  };

  const format = () => {
    const b = [];
    for (let i = 0; i < n; i++) {
      let line = '';
      for (let j = 0; j < n; j++) {
        line += place[i] === j ? 'Q' : '.';
      }
      b.push(line);
    }
    return b;
  };

  const rec = (row) => {
    // console.log('row', row, place);
    if (row === n) {
      res.push(format());
      return;
    }
    for (let col = 0; col < n; col++) {
      if (conflict(row, col)) continue;
      place[row] = col;
      return rec(row + 1);
    }
  };

  rec(0);
  return res;
};
