function totalNQueens(n) {
  if (n === 1) return 1;
  // if (n < 4) return 0;

  function hitsDiagonal(taken, col) {
    const row = taken.length;
    let r = 0;
    while (r < row) {
      if (Math.abs(taken[r] - col) === row - r) return true;
      r++;
    }
    return false;
  }

  function hitsColumn(taken, col) {
    return taken.indexOf(col) > 0;
  }

  function ways(taken) {
    if (taken.length === n) return 1;
    let total = 0;
    for (let col = 0; col < n; col++) {
      if (hitsColumn(taken, col) || hitsDiagonal(taken, col)) continue;
      total += ways(taken.concat([col]));
      if (total > 0) return total;
    }
    return total;
  }

  const answer = ways([]);
  console.log(n, answer);
  return answer;
}
