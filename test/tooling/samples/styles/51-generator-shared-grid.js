function solveNQueens(n) {
  const squares = Array.from({ length: n }, () => [...'.'.repeat(n)]);
  const vertical = {};
  const rising = {};
  const falling = {};

  function* walk(y) {
    if (y === n) {
      yield squares.map((rank) => rank.join(''));
      return;
    }
    for (let x = 0; x < n; x++) {
      if (vertical[x] || rising[x + y] || falling[x - y]) continue;
      vertical[x] = rising[x + y] = falling[x - y] = true;
      squares[y][x] = 'Q';
      yield* walk(y + 1);
      squares[y][x] = '.';
      vertical[x] = rising[x + y] = falling[x - y] = false;
    }
  }

  return [...walk(0)];
}
