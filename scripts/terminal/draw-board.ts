/** With row and column numbers, for a message that names squares. A square may be `[Q]`. */
export function drawNumberedBoard(board: (string | string[])[]): string {
  const centre = (square: string | number): string => String(square).padStart(2).padEnd(3);
  const line = (label: string | number, squares: (string | number)[]): string =>
    `${String(label).padStart(3)} ${squares.map(centre).join("")}`.trimEnd();
  const rows = board.map((squares, row) => line(row, [...squares]));
  return [line("", [...board.keys()]), ...rows].join("\n");
}
