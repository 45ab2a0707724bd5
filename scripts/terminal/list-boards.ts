// An answer to problem 51 as text, a piece at a time: at n = 14 the whole is 160 MB.
// `columns` holds the column of each row's queen, for one board after another.
import { toBoard } from "../kata/boards";
import { WIDTH } from "./format";

const GAP = "    ";

/** The n different rows that a board can have, by their queen's column. */
function possibleRows(n: number): string[] {
  return toBoard([...Array(n).keys()]);
}

/** Numbered boards, side by side in the terminal's width. */
export function* listAsDrawings(columns: Uint8Array, n: number): Generator<string> {
  const total = columns.length / n;
  if (total === 0) yield `No way to place ${n} queens on a ${n}-by-${n} board.`;

  // Spaced out, so that a board looks square and a diagonal looks diagonal.
  const rows = possibleRows(n).map((row) => [...row].join(" "));
  const width = Math.max(2 * n - 1, `#${total}`.length);
  const perShelf = Math.floor((WIDTH + GAP.length) / (width + GAP.length));
  const join = (cells: string[]): string => cells.map((cell) => cell.padEnd(width)).join(GAP);
  for (let first = 0; first < total; first += perShelf) {
    const shelf = Array.from({ length: Math.min(perShelf, total - first) }, (_, i) => first + i);
    const titles = shelf.map((board) => `#${board + 1}`);
    const lines = rows.map((_, row) => shelf.map((board) => rows[columns[board * n + row]]));
    yield [titles, ...lines].map((cells) => `${join(cells).trimEnd()}\n`).join("");
  }
}

/** One board to a line. */
export function* listAsJson(columns: Uint8Array, n: number): Generator<string> {
  if (columns.length === 0) yield "[]";
  const rows = possibleRows(n);
  for (let start = 0; start < columns.length; start += n) {
    const board = JSON.stringify(rows.map((_, row) => rows[columns[start + row]]));
    const opening = start === 0 ? "[" : " ";
    const closing = start + n === columns.length ? "]" : ",";
    yield opening + board + closing;
  }
}
