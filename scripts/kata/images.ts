// The turns and reflections of a board. A board is the column of each row's queen.

/** Left and right swapped. `n` is needed for a board whose lower rows are still empty. */
export function mirror(queens: number[], n = queens.length): number[] {
  return queens.map((column) => n - 1 - column);
}

/** The reflection in the diagonal through the top left corner: rows become columns. */
export function transpose(queens: number[]): number[] {
  return queens.map((_, row) => queens.indexOf(row));
}

/** The board after 0 to 3 clockwise quarter turns, and then the mirror image of each. */
export function imagesOf(queens: number[]): number[][] {
  const turns = [queens];
  while (turns.length < 4) turns.push(mirror(transpose(turns.at(-1)!)));
  return [...turns, ...turns.map((turn) => mirror(turn))];
}
