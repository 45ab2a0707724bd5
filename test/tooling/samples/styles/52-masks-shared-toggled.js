var totalNQueens = function (n) {
  let colMask = 0;
  let slashMask = 0;
  let backMask = 0;
  let answer = 0;

  function flip(r, c) {
    colMask ^= 1 << c;
    slashMask ^= 1 << (r + c);
    backMask ^= 1 << (r - c + n - 1);
  }

  function descend(r) {
    if (r === n) {
      answer++;
      return;
    }
    for (let c = 0; c < n; c++) {
      const busy = (colMask >> c) | (slashMask >> (r + c)) | (backMask >> (r - c + n - 1));
      if (busy & 1) continue;
      flip(r, c);
      descend(r + 1);
      flip(r, c);
    }
  }

  descend(0);
  return answer;
};
