// the board is symmetric
var totalNQueens = function (n) {
  if (n === 1) return 1;
  const half = Math.ceil(n / 2);
  const spots = [];
  let found = 0;

  function good(col) {
    for (let r = spots.length - 1, d = 1; r >= 0; r--, d++) {
      if (spots[r] === col || spots[r] === col - d || spots[r] === col + d) {
        return false;
      }
    }
    return true;
  }

  function dive() {
    if (spots.length === n) {
      found++;
      return;
    }
    for (let col = 0; col < half; col++) {
      if (!good(col)) continue;
      spots.push(col);
      dive();
      spots.pop();
    }
  }

  dive();
  // console.log(found, half);
  return found * 2;
};
