import type { Value } from "../trace-data";
import { allowedIn } from "./board";
import { byId, element, gridLine, range } from "./dom";
import type { Moment, Timeline } from "./timeline";

/** The numbers that are drawn as bits, in this order. */
const MASKS = [
  "columns",
  "diagonals",
  "antiDiagonals",
  "allowed",
  "free",
  "queenAbove",
  "queen",
  "tiedColumns",
];

function bitCells(bits: (number | null)[], lookedUp?: Value): HTMLElement[] {
  return bits.map((bit, index) => {
    const cell = element("span", bit ? "bit on" : "bit", String(bit ?? ""));
    cell.classList.toggle("looked-up", index === lookedUp);
    return cell;
  });
}

function maskLine(name: string, mask: Value, n: number): HTMLElement {
  return gridLine(
    name,
    bitCells(range(n).map((bit) => (typeof mask === "number" ? (mask >> bit) & 1 : null))),
  );
}

/** `lookedUp` is the index or member that the code is asking about. */
function collectionLine(name: string, value: Value, lookedUp: Value): HTMLElement {
  if (value === null || typeof value === "number") return gridLine(name, []);
  if (value.kind === "flags") {
    const line = gridLine(name, bitCells(value.items, lookedUp));
    line.style.setProperty("--cells", String(value.items.length));
    return line;
  }
  const items = value.items.flatMap((item, index) => [
    index > 0 ? ", " : "",
    element("span", item === lookedUp ? "looked-up" : "", String(item)),
  ]);
  const [open, close] = value.kind === "set" ? "{}" : "[]";
  return gridLine(name, [element("span", "items", open, ...items, close)]);
}

/** The variant's own variables, as they were recorded. */
export function drawState(timeline: Timeline, moment: Moment): void {
  const { n, trace } = timeline;
  const { variables, call } = moment;
  const numbers = trace.names.filter((name) => typeof timeline.firstValue(name) === "number");
  const masks = MASKS.filter((name) => numbers.includes(name));

  const collections = trace.names
    .filter((name) => !numbers.includes(name))
    .map((name) =>
      name === "allowedInRow"
        ? maskLine(name, call ? allowedIn(call.queens.length, moment) : null, n)
        : // `columns` is indexed by `column`, `diagonals` by `diagonal`, and so on.
          collectionLine(name, variables[name], variables[name.slice(0, -1)]),
    );
  const scalars = numbers
    .filter((name) => !masks.includes(name) && variables[name] !== null)
    .map((name) => element("span", "", `${name} = ${variables[name]}`));
  const hint = "Bit c stands under column c, so the lowest bit is on the left.";

  byId("state").replaceChildren(
    ...collections,
    ...masks.map((name) => maskLine(name, variables[name], n)),
    element("p", "scalars", ...scalars),
    masks.length > 0 ? element("p", "hint", hint) : "",
  );
}
