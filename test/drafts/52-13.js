function range(from, to) {
  const list = [];
  for (let i = from; i < to; i++) list.push(i);
  return list;
}

var totalNQueens = function (n) {
  const candidates = range(0, n - 1);
  let counter = 0;

  function dfs(taken, sums, diffs) {
    const row = taken.length;
    if (row === n) {
      counter += 1;
      return;
    }
    for (const col of candidates) {
      if (col in taken) continue;
      if (sums.includes(row + col)) continue;
      if (diffs.includes(row - col)) continue;

      // console.log({ row, col });
      dfs([...taken, col], [...sums, row + col], [...diffs, row - col]);
    }
  }

  dfs([], [], []);
  console.log(counter);
};

totalNQueens(4);
