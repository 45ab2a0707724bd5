const range = (n) => [...Array(n).keys()];

const threatened = (queens, row, col) =>
  queens.some(
    ({ r, c }) => c === col || r - c === row - col || r + c === row + col
  );

// const log = (q) => console.log(q.map(({ c }) => c).join(" "));

const totalNQueens = (n) => {
  let found = 0;

  const descend = (row, queens) => {
    if (row === n) {
      found += 1;
      return;
    }

    range(n).forEach((col) => {
      if (!threatened(queens, row, col)) {
        return;
      }
      const next = [...queens, { r: row, c: col }];
      descend(row, next);
    });
  };

  descend(0, []);
  return found;
};

// console.log(range(9).slice(1).map(totalNQueens));
