// Counts, squares and boards, in words and as drawings.
import type { Square } from "./boards";

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** What a board's two directions are called, and the numbers of its top left square. */
export interface Axes {
  row: string;
  column: string;
  origin: Square;
}

export const ROWS_AND_COLUMNS: Axes = {
  row: "row",
  column: "column",
  origin: { row: 0, column: 0 },
};

/** `row 2` */
export function nameLine(axis: keyof Square, line: number, axes: Axes): string {
  return `${axes[axis]} ${line + axes.origin[axis]}`;
}

export function nameSquare({ row, column }: Square, axes = ROWS_AND_COLUMNS): string {
  const name = `${nameLine("row", row, axes)}, ${nameLine("column", column, axes)}`;
  return axes === ROWS_AND_COLUMNS ? name : `(${name})`;
}

export function nameSharedLine(a: Square, b: Square): string {
  if (a.row === b.row) return "a row";
  if (a.column === b.column) return "a column";
  return a.row - a.column === b.row - b.column
    ? `a diagonal: row - column is ${a.row - a.column} for both`
    : `an anti-diagonal: row + column is ${a.row + a.column} for both`;
}

function strokeFor(down: number, sideways: number): string {
  if (down === 0) return "-";
  if (sideways === 0) return "|";
  return down === sideways ? "\\" : "/";
}

/** With row and column numbers. One marked square gets brackets; two also get a line between. */
export function drawBoard(
  board: string[],
  [from, to = from]: Square[] = [],
  { origin } = ROWS_AND_COLUMNS,
): string {
  const squares = board.map((row) => [...row]);
  if (from && to) {
    const down = Math.sign(to.row - from.row);
    const sideways = Math.sign(to.column - from.column);
    const stroke = strokeFor(down, sideways);
    const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
    for (let step = 0; step <= length; step++) {
      const row = squares[from.row + step * down];
      const column = from.column + step * sideways;
      if (step === 0 || step === length) row[column] = `[${row[column]}]`;
      else if (row[column] === ".") row[column] = stroke;
    }
  }
  const centre = (square: string | number): string => String(square).padStart(2).padEnd(3);
  const line = (cells: (string | number)[], label: string | number): string =>
    `${String(label).padStart(3)} ${cells.map(centre).join("")}`.trimEnd();
  const heading = line(
    board.map((_, column) => column + origin.column),
    "",
  );
  return [heading, ...squares.map((cells, row) => line(cells, row + origin.row))].join("\n");
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(
  words: string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat("en-GB", { type }).format(words);
}
