const range = (n: number): number[] => [...Array(n).keys()];

function candidates(n: number, taken: number[]): number[] {
  const row = taken.length;
  return range(n).filter((col) =>
    taken.every((c, r) => c !== col && Math.abs(c - col) !== row - r)
  );
}

// console.log(candidates(4, []));
// console.log(candidates(4, [1]));
// console.log(candidates(4, [1, 3]));

function totalNQueens(n: number): number {
  function descend(taken: number[]): void {
    if (taken.length === n) {
      console.log("solution", taken);
      return;
    }

    for (const col of candidates(n, taken)) {
      descend(taken.concat(col));
    }
  }

  descend([]);

  return 0;
}

totalNQueens(4);
