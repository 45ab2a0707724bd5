// The forms in which programs keep their queens, and how a value of each is read.
import {
  asNumber,
  bitsOf,
  entriesOf,
  isBlank,
  isInteger,
  membersOf,
  textOf,
  type Value,
} from "../value";

/** A queen as a variable holds her, in its own numbers. Some forms hold only her column. */
export interface Mark {
  row: number | null;
  column: number;
}

export interface Form {
  kind: "grid" | "list" | "pairs" | "columns";
  /** Null for a value that does not have this form. */
  read: (value: Value, n: number) => Mark[] | null;
  /** What its two numbers are called, where no variable gives them and nothing tells which is the row. */
  words: [down: string, across: string];
}

export type FormName =
  | "letters"
  | "ones"
  | "marks"
  | "bits"
  | "list"
  | "pairs"
  | "set"
  | "flags"
  | "cleared flags"
  | "mask"
  | "calls";

const QUEEN_SIGNS: Value[] = ["Q", "q", "♛", "♕"];

/** The marks of all the items, or null if there are no items to read or one cannot be read. */
function readEach<Item>(items: Item[] | null, read: (item: Item) => Mark[] | null): Mark[] | null {
  if (!items) return null;
  const all: Mark[] = [];
  for (const item of items) {
    const marks = read(item);
    if (!marks) return null;
    all.push(...marks);
  }
  return all;
}

/** Only numbers as keys. A string counts as a list of its characters. */
function indexed(value: Value): [index: number, item: Value][] | null {
  if (typeof value === "string" || Array.isArray(value)) return [...[...value].entries()];
  const entries = entriesOf(value);
  const items = entries?.map(([key, item]): [number, Value] => [Number(key), item]);
  return items?.every(([index]) => Number.isInteger(index)) ? items : null;
}

function isCell(value: Value): boolean {
  const isScalar = typeof value !== "object" || value === null || textOf(value) !== null;
  return isScalar && (typeof value !== "string" || value.length <= 1);
}

/** Rows of cells, or all the cells in one list. */
function readGrid(value: Value, n: number, isQueen: (cell: Value) => boolean): Mark[] | null {
  const rows = indexed(value);
  const isFlat = rows?.length === n * n && rows.every(([, cell]) => isCell(cell));
  if (isFlat && n > 1) {
    const queens = rows.filter(([, cell]) => isQueen(cell));
    return queens.map(([index]) => ({ row: Math.floor(index / n), column: index % n }));
  }
  return readEach(rows, ([row, cells]) => {
    if (isBlank(cells)) return [];
    if (isCell(cells) && n > 1) return null;
    return readEach(indexed(cells), ([column, cell]) => {
      if (!isCell(cell)) return null;
      return isQueen(cell) ? [{ row, column }] : [];
    });
  });
}

/** Without letters, only its width tells a row from a pair of numbers. */
function readWideGrid(value: Value, n: number, isQueen: (cell: Value) => boolean): Mark[] | null {
  const isNarrow = ([, row]: [number, Value]): boolean =>
    !isCell(row) && (indexed(row)?.length ?? n) < n;
  return indexed(value)?.some(isNarrow) ? null : readGrid(value, n, isQueen);
}

function readList(value: Value, toColumn: (item: number) => number): Mark[] | null {
  return readEach(indexed(value), ([row, item]) => {
    const number = asNumber(item);
    if (isBlank(item) && number !== 0) return [];
    const column = isInteger(number) ? toColumn(number) : NaN;
    return Number.isInteger(column) ? [{ row, column }] : null;
  });
}

/** `[1, 3]`, `{ row: 1, column: 3 }` or `"1,3"`. */
function readPair(pair: Value): Mark[] | null {
  if (isBlank(pair)) return [];
  const entries = entriesOf(
    typeof pair === "string" ? (pair.match(/\d+/g) ?? []).map(Number) : pair,
  );
  if (entries?.length !== 2) return null;
  const [[, row], [, column]] = entries;
  if ([row, column].every((number) => isBlank(number) && number !== 0)) return [];
  return isInteger(row) && isInteger(column) ? [{ row, column }] : null;
}

function readFlags(value: Value, isSet: (flag: Value) => boolean): Mark[] | null {
  return readEach(indexed(value), ([column, flag]) => {
    const isNumberOfItsOwn = typeof flag === "number" && !isBlank(flag) && flag !== 1;
    if (!isCell(flag) || isNumberOfItsOwn) return null;
    return isSet(flag) ? [{ row: null, column }] : [];
  });
}

function readColumns(columns: Value[] | null): Mark[] | null {
  return readEach(columns?.map(asNumber) ?? null, (column) =>
    isInteger(column) ? [{ row: null, column }] : null,
  );
}

/** Those that say most come first. */
export const FORMS: Record<FormName, Form> = {
  letters: {
    kind: "grid",
    words: ["row", "column"],
    read: (value, n) => readGrid(value, n, (cell) => QUEEN_SIGNS.includes(cell)),
  },
  ones: {
    kind: "grid",
    words: ["row", "column"],
    read: (value, n) => readWideGrid(value, n, (cell) => cell === 1),
  },
  marks: {
    kind: "grid",
    words: ["row", "column"],
    read: (value, n) => readWideGrid(value, n, (cell) => !isBlank(cell)),
  },
  bits: {
    kind: "list",
    read: (value) => readList(value, Math.log2),
    words: ["index", "bit"],
  },
  list: {
    kind: "list",
    read: (value) => readList(value, (column) => column),
    words: ["index", "item"],
  },
  pairs: {
    kind: "pairs",
    read: (value) => readEach(Array.isArray(value) ? value : membersOf(value), readPair),
    words: ["first number", "second number"],
  },
  set: {
    kind: "columns",
    read: (value) => readColumns(membersOf(value)),
    words: ["depth", "item"],
  },
  flags: {
    kind: "columns",
    read: (value) => readFlags(value, (flag) => !isBlank(flag)),
    words: ["depth", "flag"],
  },
  "cleared flags": {
    kind: "columns",
    read: (value) => readFlags(value, (flag) => flag === false),
    words: ["depth", "flag"],
  },
  mask: {
    kind: "columns",
    read: (value) => readColumns(isInteger(value) ? bitsOf(value) : null),
    words: ["depth", "bit"],
  },
  // No value has this form. It is the loop variable of each call under way, which holder.ts reads.
  calls: { kind: "list", read: () => null, words: ["depth", "item"] },
};

const readings = new WeakMap<object, Map<Form, Mark[] | null>>();

/** A run has few distinct values, and each comes at many steps. */
export function readAs(form: Form, value: Value, n: number): Mark[] | null {
  if (typeof value !== "object" || value === null) return form.read(value, n);
  const known = readings.get(value) ?? new Map<Form, Mark[] | null>();
  readings.set(value, known);
  if (!known.has(form)) known.set(form, form.read(value, n));
  return known.get(form) as Mark[] | null;
}
