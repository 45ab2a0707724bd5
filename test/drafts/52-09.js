const totalNQueens = function (n) {
  let ways = 0;
  let calls = 0;

  // ban[r] = set of columns that row r cannot use
  function banAfter(ban, row, col) {
    const copy = ban.map((s) => new Set(s));
    for (let r = row + 1; r <= n; r++) {
      const d = r - row;
      copy[r].add(col);
      copy[r].add(col - d);
      copy[r].add(col + d);
    }
    return copy;
  }

  function advance(row, ban) {
    calls++;
    for (let col = 0; col < n; col++) {
      if (ban[row].has(col)) {
        continue;
      }
      advance(row + 1, banAfter(ban, row, col));
    }
  }

  const start = [];
  for (let r = 0; r <= n; r++) {
    start.push(new Set());
  }
  advance(0, start);

  console.log("calls: " + calls);
  // return calls;
  return ways;
};
