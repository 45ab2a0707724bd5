// 52. N-Queens II: functional bitmask
function totalNQueens(n) {
  const allColumns = (1 << n) - 1;
  const columnBits = Array.from({ length: n }, (_, column) => 1 << column);

  const place = (state, queen) =>
    Object.freeze({
      columns: state.columns | queen,
      diagonals: (state.diagonals | queen) << 1,
      antiDiagonals: (state.antiDiagonals | queen) >> 1,
    });

  function search(state) {
    if (state.columns === allColumns) return 1;

    return _(columnBits)
      .reject((queen) => Object.values(state).some((mask) => mask & queen))
      .map((queen) => place(state, queen))
      .sumBy(search);
  }

  return search({ columns: 0, diagonals: 0, antiDiagonals: 0 });
}
