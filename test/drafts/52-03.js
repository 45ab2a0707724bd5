function totalNQueens(n) {
  const spots = [];

  function clashes(r, c) {
    let i = spots.length;
    while (i--) {
      const s = spots[i];
      if (s.c === c) return true;
      if (s.r - s.c === r - c) return true;
      if (s.r + s.c === r + c) return true;
    }
    return false;
  }

  function show() {
    console.log(spots.map((s) => s.r + ":" + s.c).join("  "));
  }

  function canFinish(r) {
    if (r === n) {
      show();
      return true;
    }
    for (let c = 0; c < n; c++) {
      if (clashes(r, c)) continue;
      spots.push({ r: r, c: c });
      const worked = canFinish(r + 1);
      spots.pop();
      if (worked) return true;
    }
    return false;
  }

  // if (n < 1) return 0;
  return canFinish(0);
}

// totalNQueens(8);
