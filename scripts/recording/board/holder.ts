// A variable that holds the queens, and all that is needed to read it.
import type { Square } from "../../kata/boards";
import { type Axes, ROWS_AND_COLUMNS } from "../../kata/describe";
import { OUTSIDE, type Timeline } from "../recording";
import { asNumber, isInteger, type Value } from "../value";
import { type Form, type FormName, FORMS, type Mark, readAs } from "./forms";

/** From a board as it is read to the board as it is drawn: first the swap, then the reversals. */
export interface Turn {
  isTransposed: boolean;
  isReversed: Record<keyof Square, boolean>;
}

export const AS_READ: Turn = { isTransposed: false, isReversed: { row: false, column: false } };

/** A variable that gave a queen's row, or her column, whenever one was placed. */
export interface Coordinate {
  name: string;
  isBit: boolean;
}

export interface Holder {
  name: string;
  form: FormName;
  /** Null where nothing tells which of its numbers are rows. The fields below are before the turn. */
  turn: Turn | null;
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

export function turned(
  { row, column }: Square,
  { isTransposed, isReversed }: Turn,
  n: number,
): Square {
  const [down, across] = isTransposed ? [column, row] : [row, column];
  return {
    row: isReversed.row ? n - 1 - down : down,
    column: isReversed.column ? n - 1 - across : across,
  };
}

/** What a variable was as each call under way was made, from the outermost in. */
function valuesOfCallers(timeline: Timeline, name: string, call: number): Value[] {
  const { parent, firstStep } = timeline.recording.calls[call] ?? { parent: OUTSIDE };
  if (parent === OUTSIDE) return [];
  return [
    ...valuesOfCallers(timeline, name, parent),
    timeline.valueAt(firstStep - 1, name) ?? null,
  ];
}

/** Null where the variable is out of sight, or does not have its form. */
export function marksAt(timeline: Timeline, holder: Holder, step: number): Mark[] | null {
  const isOfCalls = holder.form === "calls";
  const value = isOfCalls
    ? valuesOfCallers(timeline, holder.name, timeline.callAt(step))
    : timeline.valueAt(step, holder.name);
  const form = isOfCalls ? FORMS.list : formOf(holder);
  const marks = value === undefined ? null : readAs(form, value, timeline.recording.n);
  if (!marks) return null;
  const { origin, filling } = holder;
  // To a list that counts from 1, a zero is an empty slot.
  const queens = marks.filter(({ column }) => filling !== "zeros" || column >= origin.column);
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
  const value = coordinate ? asNumber(timeline.valueAt(step, coordinate.name)) : undefined;
  if (!isInteger(value)) return null;
  // Unsigned, since bit 31 makes a number negative.
  const number = coordinate!.isBit ? Math.log2(value >>> 0) : value;
  return Number.isInteger(number) ? number - holder.origin[axis] : null;
}

/** Rows and columns where it is known which is which, and otherwise the file's own variables. */
export function axesOf(holder: Holder): Axes {
  if (holder.turn) return ROWS_AND_COLUMNS;
  const wordFor = (coordinate: Coordinate | null, otherwise: string): string => {
    if (!coordinate) return otherwise;
    return coordinate.isBit ? "bit" : `\`${coordinate.name}\` =`;
  };
  const [down, across] = formOf(holder).words;
  return {
    row: wordFor(holder.row, down),
    column: wordFor(holder.column, across),
    origin: holder.origin,
  };
}

/** Where the board comes from and, if nothing says which way is up, how it is drawn. */
export function describeHolder(holder: Holder): string {
  const { name, origin, filling, turn, form } = holder;
  const { row, column } = axesOf(holder);
  const directions = `, with ${row} down and ${column} across`.replaceAll(" =", "");
  const sentences = [
    `The board is read from \`${name}\`${form === "calls" ? " in each call under way" : ""}${turn ? "" : directions}.`,
    turn && origin.row + origin.column > 0 && "Where the file counts from 1, this counts from 0.",
    filling === "zeros" && origin.column === 0 && "A 0 is drawn once the search goes on from it.",
    filling === "columns" && "An item is drawn once the search goes on from it.",
  ];
  return sentences.filter(Boolean).join(" ");
}
