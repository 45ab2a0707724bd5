function solveNQueens(n: number): string[][] {
  const all: string[][] = [];
  const spots: number[] = [];

  function line(c: number): string {
    return ".".repeat(c) + "Q" + ".".repeat(n - c - 1);
  }

  function record() {
    all.push(spots.map(line));
    // the middle column is its own mirror
    if (spots[0] * 2 !== n - 1) {
      all.push(spots.map((c) => line(n - c)));
    }
  }

  function next(r: number) {
    if (r === n) {
      record();
      return;
    }
    const limit = r === 0 ? Math.ceil(n / 2) : n;
    for (let c = 0; c < limit; c++) {
      if (spots.some((s, i) => s === c || Math.abs(s - c) === r - i)) continue;
      spots.push(c);
      next(r + 1);
      spots.pop();
    }
  }

  next(0);
  return all;
}
