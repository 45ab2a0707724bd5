// dp over subsets, like the travelling salesman one
var totalNQueens = function (n) {
  const memo = new Map();
  let hits = 0;

  function ways(row, used, last) {
    if (row === n) return 1;

    const key = used;
    if (memo.has(key)) {
      hits++;
      return memo.get(key);
    }

    let total = 0;
    for (let col = 0; col < n; col++) {
      if (used & (1 << col)) continue;
      if (last >= 0 && Math.abs(last - col) === 1) continue;
      total += ways(row + 1, used | (1 << col), col);
    }

    memo.set(key, total);
    return total;
  }

  const answer = ways(0, 0, -1);
  // console.log(memo);
  console.log("cache hits", hits);
  return answer;
};

// totalNQueens(4) -> 2
