var totalNQueens = function (n) {
  const fits = (placed, c) => _.every(placed, (q, r) => q !== c && Math.abs(q - c) !== placed.length - r);
  const go = (placed) =>
    placed.length === n ? 1 : _.sumBy(_.range(n), (c) => (fits(placed, c) ? go([...placed, c]) : 0));
  return go([]);
};
