const toBoard = (positions) => {
  const size = positions.length;
  return positions.map((p) => {
    let s = "";
    for (let k = 0; k < size; k++) s += k === p ? "Q" : ".";
    return s;
  });
};

const printBoard = (b) => {
  b.forEach((line) => console.log(line));
  console.log("-----");
};

const canPlace = (positions, col) => {
  const row = positions.length;
  for (let prev = 0; prev < row; prev++) {
    if (positions[prev] === col) return false;
    if (row - prev === col - positions[prev]) return false;
  }
  return true;
};

const solveNQueens = (n) => {
  const all = [];

  const place = (positions) => {
    if (positions.length === n) {
      all.push(toBoard(positions));
      // printBoard(all[all.length - 1]);
      return;
    }
    for (let col = 1; col < n; col++) {
      if (!canPlace(positions, col)) continue;
      positions.push(col);
      place(positions);
      positions.pop();
    }
  };

  place([]);
  return all;
};
