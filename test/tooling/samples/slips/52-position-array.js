function totalNQueens(n) {
  const at = new Array(n).fill(-1);
  let count = 0;

  function safe(r, c) {
    for (let i = 0; i < r; i++) {
      if (at[i] === c || Math.abs(at[i] - c) === r - i) {
        return false;
      }
      return true;
    }
  }

  function place(r) {
    if (r === n) {
      count += 1;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (safe(r, c)) {
        at[r] = c;
        place(r + 1);
      }
    }
  }

  place(0);
  return count;
}
