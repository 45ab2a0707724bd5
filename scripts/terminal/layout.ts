// Fits a page into a window. What gives way, in order: blank rows, the header, and the end of the text.
import { clamp } from "lodash";
import wrapAnsi from "wrap-ansi";
import { paint } from "./output";

export interface Frame {
  header: string;
  /** One row for a low window, in the place of the header and the status. */
  brief: string;
  status: string;
  /** Each is a key and what it does, the most useful first. The last is never left out. */
  keys: string[];
  /** A list that covers the text: its lines above the cursor, and those from the cursor on. */
  cover?: [string, string];
}

export interface Page extends Frame {
  /** What has scrolled by, and what is to be seen from its first row on. */
  above: string;
  inFocus: string;
  /** How many rows the learner has scrolled from there. */
  shift: number;
}

/** A window with fewer rows to spare for the text gets the brief header. */
const ROWS_OF_A_VERDICT = 12;

export function formatKeys(keys: string[]): string {
  const painted = keys.map((text) => text.replace(/\S+/, (key) => paint("bold", key)));
  return `Keys: ${painted.join(", ")}`;
}

function toRows(text: string, columns: number): string[] {
  const lines = text ? text.split("\n") : [];
  // An indented line is code or a drawing, and keeps its spaces.
  const wrapped = lines.map((line) =>
    wrapAnsi(line, columns, { hard: true, trim: !line.startsWith(" ") }),
  );
  return wrapped.flatMap((line) => line.split("\n"));
}

/** As many as fit one row, with the cursor after them. */
function fitKeys(keys: string[], columns: number): string {
  const fits = toRows(formatKeys(keys), columns - 1).length === 1;
  return fits || keys.length === 1 ? formatKeys(keys) : fitKeys(keys.toSpliced(-2, 1), columns);
}

/** Also gives the shift, cut to how far there is to scroll. */
export function layOut(
  page: Page,
  columns: number,
  rows: number,
): { lines: string[]; shift: number } {
  const rowsOf = (text: string): string[] => toRows(text, columns);
  const header = rowsOf(page.header);
  const status = rowsOf(page.status);
  const tall = { head: [...header, paint("dim", "─".repeat(columns))], rest: [""], foot: status };
  const low = { head: rowsOf(page.brief), rest: ["", ...header, ...status], foot: [] };
  const heightIn = ({ head, foot }: typeof tall): number => rows - head.length - foot.length - 1;
  const frame = heightIn(tall) >= ROWS_OF_A_VERDICT ? tall : low;
  const height = Math.max(1, heightIn(frame));

  const isTight = rowsOf(page.inFocus).length + frame.rest.length > height;
  const parts = [rowsOf(page.above), rowsOf(page.inFocus), frame.rest];
  const [above, inFocus, rest] = parts.map((part) => (isTight ? part.filter(Boolean) : part));
  const body = [...above, ...inFocus, ...rest];

  const start = clamp(above.length + inFocus.length - height, 0, above.length);
  const lastTop = Math.max(0, body.findLastIndex(Boolean) + 1 - height);
  const top = clamp(start + page.shift, 0, lastTop);
  const arrows = (top > 0 ? "↑" : "") + (top < lastTop ? "↓" : "");
  const keys = fitKeys(arrows ? [`${arrows} more`, ...page.keys] : page.keys, columns);
  const lines = [...frame.head, ...body.slice(top, top + height), ...frame.foot, keys];
  return { lines: lines.slice(-rows), shift: top - start };
}
