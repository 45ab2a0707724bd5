var totalNQueens = function (n) {
  const cells = new Array(n * n).fill(false);
  const at = (r, c) => r * n + c;
  const stats = { count: 0, visited: 0 };

  function clear(r, c) {
    for (let up = 1; up <= r; up++) {
      if (cells[at(r - up, c)]) return false;
      if (c - up >= 0 && cells[at(r - up, c - up)]) return false;
      if (c + up < n && cells[at(r - up, c + up)]) return false;
    }
    return true;
  }

  function drop(r, remaining) {
    stats.visited++;
    if (remaining <= 1) {
      stats.count =+ 1;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!clear(r, c)) continue;
      cells[at(r, c)] = true;
      drop(r + 1, remaining - 1);
      cells[at(r, c)] = false;
    }
  }

  drop(0, n);
  console.log(stats);
  return stats.count;
};
