// Copies a running program's values, as far as a board could need.
import { types } from "node:util";
import type { Entry, Value } from "./value";

const MAX_DEPTH = 2;
const MAX_STRING_LENGTH = 80;
/** Enough for a board as one flat list, and for a list that grows until the recursion is stopped. */
const MAX_ITEMS = 128;
/** For a list of lists: enough for a board, but not for all the boards. */
const MAX_ROWS = 12;

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || types.isTypedArray(value);
}

function tooMany(count: number): Value {
  return { text: `(${count} items)` };
}

export function snapshot(value: unknown, depth = 0): Value {
  if (value === null || typeof value === "boolean") return value;
  if (typeof value === "string") return value.slice(0, MAX_STRING_LENGTH);
  if (typeof value === "function") return { text: "function" };
  if (typeof value !== "object") return snapshotOfScalar(value);
  if (depth > MAX_DEPTH) return { text: "…" };

  const copy = (item: unknown): Value => snapshot(item, depth + 1);
  if (types.isSet(value)) {
    return value.size > MAX_ITEMS ? tooMany(value.size) : { set: Array.from(value, copy) };
  }
  if (isList(value)) {
    const maxLength = typeof value[0] === "object" ? MAX_ROWS : MAX_ITEMS;
    if (value.length > maxLength) return tooMany(value.length);
    // An array takes a negative index as a key, and such a one is kept as an object is.
    const hasNegativeIndex = Array.isArray(value) && Object.keys(value).at(-1)?.startsWith("-");
    if (!hasNegativeIndex) {
      const items: Value[] = [];
      for (let index = 0; index < value.length; index++) items.push(copy(value[index]));
      return items;
    }
  }

  const items = types.isMap(value) ? value : new Map(Object.entries(value));
  if (items.size > MAX_ITEMS) return tooMany(items.size);
  return { entries: Array.from(items, ([key, item]): Entry => [String(key), copy(item)]) };
}

export function isNumeric(value: unknown): boolean {
  return typeof value === "number" || typeof value === "bigint";
}

function snapshotOfScalar(value: unknown): Value {
  const isExact = isNumeric(value) && Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER;
  return isExact ? Number(value) : { text: String(value) };
}

/** An object that bundles the search's state counts as one variable a field: `state.queens`. */
export function unbundle(name: string, value: unknown): [name: string, value: unknown][] {
  const isRecord = typeof value === "object" && value !== null && !isList(value);
  if (!isRecord) return [[name, value]];
  const fields = Object.entries(value);
  const isBundle =
    fields.length <= MAX_ITEMS &&
    fields.every(([key]) => Number.isNaN(parseInt(key))) &&
    fields.some(([, field]) => typeof field === "object" && field !== null);
  return isBundle ? fields.map(([key, field]) => [`${name}.${key}`, field]) : [[name, value]];
}
