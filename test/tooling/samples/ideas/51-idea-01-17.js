function solveNQueens(n) {
  const p = [...Array(n).keys()];
  const res = [];
  function advance() {
    let i = n - 2;
    while (i >= 0 && p[i] > p[i + 1]) i--;
    if (i < 0) return false;
    let j = n - 1;
    while (p[j] < p[i]) j--;
    [p[i], p[j]] = [p[j], p[i]];
    for (let a = i + 1, b = n - 1; a < b; a++, b--) [p[a], p[b]] = [p[b], p[a]];
    return true;
  }
  function attacked() {
    for (let a = 0; a < n; a++) for (let b = a + 1; b < n; b++) if (Math.abs(p[a] - p[b]) === b - a) return true;
    return false;
  }
  do {
    if (!attacked()) res.push(p.map((c) => "Q".padStart(c + 1, ".").padEnd(n, ".")));
  } while (advance());
  return res;
}
