function conflicts(files, k) {
  for (let i = 0; i < k; i++) {
    const gap = Math.abs(files[i] - files[k]);
    if (gap === 0 || gap === k - i) return true;
  }
  return false;
}

function solveNQueens(n) {
  const files = Array(n).fill(0); // 1..n, or 0 while the row is empty
  const all = [];
  let k = 0;
  while (k >= 0) {
    do {
      files[k]++;
    } while (files[k] <= n && conflicts(files, k));

    if (files[k] > n) {
      files[k] = 0;
      k--;
    } else if (k === n - 1) {
      all.push(files.map((f) => '.'.repeat(f - 1) + 'Q' + '.'.repeat(n - f)));
    } else {
      k++;
    }
  }
  return all;
}
