/** With row and column numbers, for a message that names squares. A square may be `[Q]`. */
export function drawNumberedBoard(board: (string | string[])[]): string {
  const centre = (square: string | number): string => String(square).padStart(2).padEnd(3);
  const line = (label: string | number, squares: (string | number)[]): string =>
    `${String(label).padStart(3)} ${squares.map(centre).join("")}`.trimEnd();
  const rows = board.map((squares, row) => line(row, [...squares]));
  return [line("", [...board.keys()]), ...rows].join("\n");
}

const GAP = "    ";

function widthOf(n: number, total: number): number {
  return Math.max(2 * n - 1, `#${total}`.length);
}

export function boardsPerShelf(n: number, total: number): number {
  return Math.floor((80 + GAP.length) / (widthOf(n, total) + GAP.length));
}

/** Numbered boards side by side. `before` boards of the `total` have been drawn already. */
export function drawShelf(boards: string[][], before: number, total: number): string {
  const width = widthOf(boards[0].length, total);
  // Spaced out, so that a board looks square and a diagonal looks diagonal.
  const drawings = boards.map((board, index) => [
    `#${before + index + 1}`,
    ...board.map((row) => [...row].join(" ")),
  ]);
  return drawings[0]
    .map((_, line) =>
      drawings
        .map((drawing) => drawing[line].padEnd(width))
        .join(GAP)
        .trimEnd(),
    )
    .join("\n");
}
