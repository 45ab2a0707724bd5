const totalNQueens = (n, r = 0, cols = 0, up = 0, down = 0) =>
  r === n
    ? 1
    : _.range(n).reduce((sum, c) => {
        const a = 1 << c, b = 1 << (r + c), d = 1 << (r - c + n);
        return cols & a || up & b || down & d ? sum : sum + totalNQueens(n, r + 1, cols | a, up | b, down | d);
      }, 0);
