var totalNQueens = function (n) {
  let solutions = 0;
  const state = {
    cols: Array(n).fill(false),
    main: Array(2 * n - 1).fill(false),
    second: Array(2 * n - 1).fill(false),
  };

  function available(r, c) {
    return !(state.cols[c] || state.main[r - c + n - 1] || state.second[r + c]);
  }

  function addQueen(r, c) {
    state.cols[c] = true;
    state.main[r - c + n - 1] = true;
    state.second[r + c] = true;
  }

  function removeQueen(r, c) {
  }

  function solve(r) {
    if (r === n) {
      solutions += 1;
      return;
    }
    for (let c = 0; c < n; c++) {
      if (available(r, c)) {
        addQueen(r, c);
        // console.log(r, c, state.cols);
        solve(r + 1);
        removeQueen(r, c);
      }
    }
  }

  solve(0);
  return solutions;
};
