// A variable's value at one moment. It is plain JSON, so that the trace page can read it too.

/** `entries` is an object or a Map. `text` stands for what JSON lacks, or for what is too large. */
export type Value =
  | number
  | string
  | boolean
  | null
  | Value[]
  | { set: Value[] }
  | { entries: Entry[] }
  | { text: string };

export type Entry = [key: string, value: Value];

export const UNDEFINED: Value = { text: "undefined" };

/** What solutions put in a cell or a slot that holds nothing. */
const BLANKS: Value[] = [".", "", " ", "-", "_", "0", 0, -1, false, null];

export function isUndefined(value: Value): boolean {
  return textOf(value) === "undefined";
}

export function isBlank(value: Value): boolean {
  return BLANKS.includes(value) || isUndefined(value);
}

export function textOf(value: Value): string | null {
  return typeof value === "object" && value !== null && "text" in value ? value.text : null;
}

export function isInteger(value: Value | undefined): value is number {
  return Number.isInteger(value);
}

/** `for ... in` gives its indices as strings. */
export function asNumber(value: Value | undefined): Value | undefined {
  return typeof value === "string" && /^\d$/.test(value) ? Number(value) : value;
}

export function isCollection(value: Value | undefined): boolean {
  return typeof value === "object" && value !== null && textOf(value) === null;
}

export function membersOf(value: Value): Value[] | null {
  return typeof value === "object" && value !== null && "set" in value ? value.set : null;
}

/** The items of a list by their indices, or those of an object or a Map by their keys. */
export function entriesOf(value: Value): Entry[] | null {
  if (Array.isArray(value)) return value.map((item, index) => [String(index), item]);
  return typeof value === "object" && value !== null && "entries" in value ? value.entries : null;
}

/** The positions of a mask's set bits, lowest first. */
export function bitsOf(mask: number): number[] {
  const digits = [...(mask >>> 0).toString(2)].reverse();
  return digits.flatMap((digit, position) => (digit === "1" ? position : []));
}

/** `5`, `[0, 2]`, `{0, 2}`. */
export function showValue(value: Value): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(showValue).join(", ")}]`;
  if ("text" in value) return value.text;
  if ("set" in value) return `{${value.set.map(showValue).join(", ")}}`;
  return `{${value.entries.map(([key, item]) => `${key}: ${showValue(item)}`).join(", ")}}`;
}
