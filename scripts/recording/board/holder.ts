// A variable that holds the queens, and all that is needed to read it.
import type { Square } from "../../kata/boards";
import type { Timeline } from "../recording";
import { isInteger } from "../value";
import { type Form, type FormName, FORMS, type Mark, readAs } from "./forms";

const ROW_NAMES = ["row", "r", "y"];
export const COLUMN_NAMES = ["column", "col", "c", "x"];

/** A variable that gave a queen's row, or her column, whenever one was placed. */
export interface Coordinate {
  name: string;
  isBit: boolean;
}

export interface Holder {
  name: string;
  form: FormName;
  /** The file's own names say that its list or its pairs have the column first. */
  isTransposed: boolean;
  /** Loops write its slots one at a time, so that those further on may be stale. */
  isWrittenInPlace: boolean;
  /** What the file calls the top left square: some count from 1. */
  origin: Square;
  /** A list that starts full, of zeros or of all the columns, does not show which are queens. */
  filling: "zeros" | "columns" | null;
  row: Coordinate | null;
  column: Coordinate | null;
  /** The queens are placed in the search's loop, and not as a call begins. */
  placesInLoop: boolean;
  /** The offsets at which a turn of that loop begins. There, the last turn's queen is given up. */
  turnStarts: number[];
}

export function formOf({ form }: Holder): Form {
  return FORMS[form];
}

/** What is read as the row is named like a column, and the other way round. */
export function isAgainstNames({ row, column }: Holder): boolean {
  if (!row || !column) return false;
  return ROW_NAMES.includes(column.name) && COLUMN_NAMES.includes(row.name);
}

/** Null where the variable is out of sight, or does not have its form. */
export function marksAt(timeline: Timeline, holder: Holder, step: number): Mark[] | null {
  const value = timeline.valueAt(step, holder.name);
  const marks = value === undefined ? null : readAs(formOf(holder), value, timeline.recording.n);
  if (!marks) return null;
  const { origin, filling, isTransposed } = holder;
  const upright = isTransposed
    ? marks.map(({ row, column }) => ({ row: column, column: row! }))
    : marks;
  // To a list that counts from 1, a zero is an empty slot.
  const queens = upright.filter(({ column }) => filling !== "zeros" || column >= origin.column);
  return queens.map(({ row, column }) => ({
    row: row === null ? null : row - origin.row,
    column: column - origin.column,
  }));
}

/** The row or the column that the holder's own variable for it names at a step. */
export function coordinateAt(
  timeline: Timeline,
  holder: Holder,
  axis: keyof Square,
  step: number,
): number | null {
  const coordinate = holder[axis];
  const value = coordinate ? timeline.valueAt(step, coordinate.name) : undefined;
  if (!isInteger(value)) return null;
  // Unsigned, since bit 31 makes a number negative.
  const number = coordinate!.isBit ? Math.log2(value >>> 0) : value;
  return Number.isInteger(number) ? number - holder.origin[axis] : null;
}

function legendOf(holder: Holder): string | undefined {
  const { row, column, isTransposed } = holder;
  const { kind, legend } = formOf(holder);
  if (isTransposed) {
    return `\`${row!.name}\` is drawn as the row, and \`${column!.name}\` as the column`;
  }
  if (kind === "columns" && row) {
    return `what it holds is drawn as columns, and \`${row.name}\` as the row`;
  }
  return legend;
}

/** Where the board comes from and, if the variable does not say, which way is up. */
export function describeHolder(holder: Holder): string {
  const { name, origin, filling } = holder;
  const drawn = legendOf(holder);

  const sentences = [
    `The board is read from \`${name}\`${drawn ? `: ${drawn}` : ""}.`,
    isAgainstNames(holder) && "So your rows are the columns here.",
    origin.row + origin.column > 0 && "Where the file counts from 1, this counts from 0.",
    filling === "zeros" && origin.column === 0 && "A 0 is drawn once the search goes on from it.",
    filling === "columns" && "An item is drawn once the search goes on from it.",
  ];
  return sentences.filter(Boolean).join(" ");
}
