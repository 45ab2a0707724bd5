var totalNQueens = function (n) {
  const full = (1 << n) - 1;

  function count(cols, left, right) {
    if (cols === full) return 1;
    let total = 0;
    let open = full & ~(cols | left | right);
    while (open) {
      const bit = open & -open;
      open ^= bit;
      total += count(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return total;
  }

  return count(0, 0, 0);
};
