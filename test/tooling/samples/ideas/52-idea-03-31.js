function totalNQueens(n) {
  const answers = (totalNQueens.answers ??= new Map());
  if (answers.has(n)) return answers.get(n);
  const cols = Array(n).fill(false), downs = Array(2 * n).fill(false), ups = Array(2 * n).fill(false);
  const queens = [], seen = new Set();
  let total = 0;
  (function go(r) {
    if (r === n) {
      if (seen.has(queens.join())) throw new Error("counted twice");
      seen.add(queens.join());
      return void total++;
    }
    for (let c = 0; c < n; c++) {
      if (cols[c] || downs[r - c + n] || ups[r + c]) continue;
      cols[c] = downs[r - c + n] = ups[r + c] = true;
      queens[r] = c;
      go(r + 1);
      cols[c] = downs[r - c + n] = ups[r + c] = false;
    }
  })(0);
  answers.set(n, total);
  return total;
}
