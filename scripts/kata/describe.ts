// Counts, squares and boards, in words and as drawings.
import { isOnBoard, isSameSquare, type Square } from "./boards";

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function nameSquare({ row, column }: Square): string {
  return `row ${row}, column ${column}`;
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
export function drawBoard(board: string[], from?: Square, to = from): string {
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
  return [line([...board.keys()], ""), ...squares.map(line)].join("\n");
}

/** The queens that are on the board, with one square marked, or two and the line between them. */
export function drawQueens(n: number, queens: Square[], ...marked: Square[]): string {
  const lines = [...Array(n).keys()];
  const sign = (square: Square): string =>
    queens.some((queen) => isSameSquare(queen, square)) ? "Q" : ".";
  const board = lines.map((row) => lines.map((column) => sign({ row, column })).join(""));
  const [from, to] = marked.filter((square) => isOnBoard(square, n));
  return drawBoard(board, from, to);
}

/** `a`, `a and b`, `a, b and c`. */
export function listOf(
  words: string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  return new Intl.ListFormat("en-GB", { type }).format(words);
}

/** Breaks prose at spaces. Indented lines are drawings, code or commands, and stay whole. */
export function wrapAt(text: string, width: number): string {
  const asMuchAsFits = RegExp(`(.{1,${width}}|\\S+)( +|$)`, "g");
  const wrapLine = (line: string): string =>
    line.length <= width || line.startsWith(" ")
      ? line
      : line.replace(asMuchAsFits, "$1\n").trimEnd();
  return text.split("\n").map(wrapLine).join("\n");
}
