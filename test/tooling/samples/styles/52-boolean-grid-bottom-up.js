function totalNQueens(n) {
  const occupied = [];
  for (let i = 0; i < n; i++) occupied.push(new Array(n).fill(false));

  function underAttack(r, c) {
    for (let d = 1; r + d < n; d++) {
      const below = occupied[r + d];
      if (below[c] || below[c - d] || below[c + d]) return true;
    }
    return false;
  }

  function countFrom(r) {
    if (r < 0) return 1;
    let ways = 0;
    for (let c = 0; c < n; c++) {
      if (underAttack(r, c)) continue;
      occupied[r][c] = true;
      ways += countFrom(r - 1);
      occupied[r][c] = false;
    }
    return ways;
  }

  return countFrom(n - 1);
}
