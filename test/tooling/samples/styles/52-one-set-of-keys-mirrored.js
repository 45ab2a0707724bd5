const totalNQueens = (n) => {
  const taken = new Set();

  const tryAt = (row, col) => {
    const keys = [`c${col}`, `d${row - col}`, `a${row + col}`];
    if (keys.some((key) => taken.has(key))) return 0;
    if (row === n - 1) return 1;

    keys.forEach((key) => taken.add(key));
    let ways = 0;
    for (let next = 0; next < n; next++) ways += tryAt(row + 1, next);
    keys.forEach((key) => taken.delete(key));
    return ways;
  };

  const half = Math.floor(n / 2);
  let total = 0;
  for (let col = 0; col < half; col++) total += 2 * tryAt(0, col);
  if (n % 2 === 1) total += tryAt(0, half);
  return total;
};
