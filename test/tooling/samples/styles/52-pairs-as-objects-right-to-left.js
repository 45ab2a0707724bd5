const attacks = (a, b) =>
  a.x === b.x || a.y === b.y || Math.abs(a.x - b.x) === Math.abs(a.y - b.y);

const totalNQueens = (n) => {
  const ranks = [...Array(n).keys()];

  const completions = (pieces, x) => {
    if (x < 0) return 1;
    return ranks
      .map((y) => ({ x, y }))
      .filter((square) => !pieces.some((piece) => attacks(piece, square)))
      .reduce((sum, square) => sum + completions([...pieces, square], x - 1), 0);
  };

  return completions([], n - 1);
};
