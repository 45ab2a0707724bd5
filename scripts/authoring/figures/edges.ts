// The queens on a board's edges, by which rung 07 chooses the images that it looks for.

export interface EdgeQueen {
  row: number;
  column: number;
  gap: number;
}

/** The top, bottom, left and right queens. */
export function edgeQueens(queens: number[]): EdgeQueen[] {
  const last = queens.length - 1;
  const gapAt = (along: number): number => Math.min(along, last - along);
  return [
    ...[0, last].map((row) => ({ row, column: queens[row], gap: gapAt(queens[row]) })),
    ...[0, last].map((column) => {
      const row = queens.indexOf(column);
      return { row, column, gap: gapAt(row) };
    }),
  ];
}

export function smallestGap(queens: number[]): number {
  return Math.min(...edgeQueens(queens).map(({ gap }) => gap));
}

/** How many edges have the smallest gap. */
export function tiesOf(queens: number[]): number {
  return edgeQueens(queens).filter(({ gap }) => gap === smallestGap(queens)).length;
}

export function isKept(queens: number[]): boolean {
  return queens[0] === 0 ? queens[1] < queens.indexOf(1) : queens[0] === smallestGap(queens);
}
