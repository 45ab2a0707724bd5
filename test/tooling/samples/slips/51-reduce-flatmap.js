const range = n => [...Array(n).keys()];

const compatible = (qs, col) =>
  qs.every((q, row) => {
    const distance = qs.length - row;
    q !== col && Math.abs(q - col) !== distance;
  });

const extend = (partials, n) =>
  partials.flatMap(qs =>
    range(n)
      .filter(col => compatible(qs, col))
      .map(col => [...qs, col])
  );

const toRow = (q, n) => range(n).map(i => (i === q ? 'Q' : '.')).join('');

var solveNQueens = function (n) {
  const complete = range(n).reduce(acc => extend(acc, n), [[]]);
  return complete.map(qs => qs.map(q => toRow(q, n)));
};
