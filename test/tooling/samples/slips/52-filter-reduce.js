const totalNQueens = (n) => {
  const columns = Array.from({ length: n }, (_, i) => i);

  const attacks = (a, b) =>
    a.col === b.col || Math.abs(a.col - b.col) === Math.abs(a.row - b.row);

  const ways = (queens) => {
    if (queens.length === n) {
      return 1;
    }
    return columns
      .map((col) => ({ row: queens.length, col }))
      .filter((spot) => !queens.some((q) => attacks(q, spot)))
      .map((spot) => ways([...queens, spot]))
      .reduce((a, b) => a + b);
  };

  return ways([]);
};
