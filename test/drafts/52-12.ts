function compatible(rowA: number, colA: number, rowB: number, colB: number): boolean {
  if (colA === colB) return false;
  return Math.abs(rowA - rowB) !== Math.abs(colA - colB);
}

function compatibleWithAll(earlier: number[], col: number): boolean {
  return earlier.every((c, r) => compatible(r, c, earlier.length, col));
}

function totalNQueens(n: number): number {
  if (n === 1) return 1;

  let total = 0;
  const log: string[] = [];

  for (let first = 0; first < n; first++) {
    for (let second = 0; second < n; second++) {
      if (!compatibleWithAll([first], second)) {
        continue;
      }
      log.push(first + "-" + second);
      total++;
      // for (let third = 0; third < n; third++) {
      //   if (!compatibleWithAll([first, second], third)) continue;
      // }
    }
  }

  console.log(log.join(" "));
  return total;
}

totalNQueens(4);
