// A board's eight images, and which of them rung 07 looks for. A board is its queens' columns.

export function mirror(queens: number[]): number[] {
  return queens.map((column) => queens.length - 1 - column);
}

/** The reflection in the diagonal through the top left corner: rows become columns. */
export function transpose(queens: number[]): number[] {
  return queens.map((_, row) => queens.indexOf(row));
}

/** The board after 0 to 3 clockwise quarter turns, and then the mirror image of each. */
export function imagesOf(queens: number[]): number[][] {
  const turns = [queens];
  while (turns.length < 4) turns.push(mirror(transpose(turns.at(-1)!)));
  return [...turns, ...turns.map(mirror)];
}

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
