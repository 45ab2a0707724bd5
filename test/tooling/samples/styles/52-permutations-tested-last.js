var totalNQueens = function (n) {
  const perm = Array.from({ length: n }, (_, i) => i);
  let good = 0;

  function diagonalsClear() {
    for (let a = 1; a < n; a++) {
      for (let b = 0; b < a; b++) {
        if (Math.abs(perm[a] - perm[b]) === a - b) return false;
      }
    }
    return true;
  }

  function permute(start) {
    if (start === n) {
      if (diagonalsClear()) good++;
      return;
    }
    for (let i = start; i < n; i++) {
      [perm[start], perm[i]] = [perm[i], perm[start]];
      permute(start + 1);
      [perm[start], perm[i]] = [perm[i], perm[start]];
    }
  }

  permute(0);
  return good;
};
