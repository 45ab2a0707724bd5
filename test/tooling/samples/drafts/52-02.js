function attacks(a, b) {
  return a.r === b.r || a.c === b.c || Math.abs(a.r - b.r) === Math.abs(a.c - b.c);
}

function allSquares(n) {
  const list = [];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) list.push({ r, c });
  }
  return list;
}

var totalNQueens = function (n) {
  const squares = allSquares(n);
  const distinct = new Set();

  for (const start of squares) {
    const team = [start];
    for (const sq of squares) {
      if (!team.some((q) => attacks(q, sq))) team.push(sq);
    }
    if (team.length === n) {
      const id = team.map((q) => q.r * n + q.c).sort((a, b) => a - b).join('-');
      // console.log(id);
      distinct.add(id);
    }
  }

  return distinct.size;
};
