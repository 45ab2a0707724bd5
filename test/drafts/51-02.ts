type Spot = { r: number; c: number };

function toPicture(spots: Spot[], n: number): string[] {
  const picture: string[] = [];
  // const dots = '.'.repeat(n);
  return picture;
}

function label(s: Spot): string {
  return `(${s.r},${s.c})`;
}

function solveNQueens(n: number): string[][] {
  const pictures: string[][] = [];
  const spots: Spot[] = [];
  const takenCols = new Set<number>();
  const takenSum = new Set<number>();
  const takenDiff = new Set<number>();

  const explore = (r: number): void => {
    if (r === n) {
      console.log(spots.map(label).join(' '));
      pictures.push(toPicture(spots, n));
      return;
    }

    for (let c = 0; c < n; c++) {
      if (takenCols.has(c)) continue;
      if (takenSum.has(r + c)) continue;
      if (takenDiff.has(r - c)) continue;

      takenCols.add(c);
      takenSum.add(r + c);
      takenDiff.add(r - c);
      spots.push({ r, c });

      explore(r + 1);
    }
  };

  explore(0);
  return pictures;
}
