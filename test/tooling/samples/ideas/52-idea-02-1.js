// 52. N-Queens II: set-based
function totalNQueens(n) {
  const taken = new Set();
  const linesOf = (row, column) => [`col ${column}`, `down ${row - column}`, `up ${row + column}`];

  function search(row) {
    if (row === n) {
      if (n <= 5) console.log("found", [...taken].join(", "));
      return 1;
    }

    let count = 0;
    for (let column = 0; column < n; column++) {
      const lines = linesOf(row, column);
      if (lines.some((line) => taken.has(line))) continue;

      lines.forEach((line) => taken.add(line));
      count += search(row + 1);
      lines.forEach((line) => taken.delete(line));
    }
    return count;
  }

  return search(0);
}
