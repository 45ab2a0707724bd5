import { types } from "node:util";

const MAX_DEPTH = 2;
const MAX_STRING_LENGTH = 80;
const MAX_ITEMS = 40;
/** For a list of lists: enough for a board, but not for all the boards. */
const MAX_ROWS = 12;

/** A variable's value as short text: `5`, `[0, 2]`, `{0, 2}`. Empty for a function. */
export function showValue(value: unknown, depth = 0): string {
  if (typeof value === "function") return "";
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_STRING_LENGTH));
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > MAX_DEPTH) return "…";

  const showItem = (item: unknown): string => showValue(item, depth + 1);
  const showEntry = ([key, item]: unknown[]): string => `${String(key)}: ${showItem(item)}`;

  if (Array.isArray(value) || types.isTypedArray(value)) {
    const maxLength = typeof value[0] === "object" ? MAX_ROWS : MAX_ITEMS;
    if (value.length > maxLength) return `(${value.length} items)`;
    return `[${Array.from<unknown, string>(value, showItem).join(", ")}]`;
  }

  const items = types.isSet(value) || types.isMap(value) ? value : new Map(Object.entries(value));
  if (items.size > MAX_ITEMS) return `(${items.size} items)`;
  const shown = types.isSet(items) ? Array.from(items, showItem) : Array.from(items, showEntry);
  return `{${shown.join(", ")}}`;
}
