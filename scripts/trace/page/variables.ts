// The variables, under the board: masks as bits, grids as rows, and the rest as text.
import { isInteger, isUndefined, showValue, type Value } from "../../recording/value";
import { hasBit } from "../captions";
import type { Frame, Story } from "../story";
import { gridLine } from "./board";
import { byId, element } from "./dom";

/** A value that is longer than this comes last, so that it pushes no other out of sight. */
const LONG_VALUE = 60;

function drawMask(name: string, value: Value | undefined, n: number): HTMLElement {
  const line = gridLine(name, n, (column) => {
    if (!isInteger(value)) return element("span", "bit");
    return hasBit(value, column) ? element("span", "bit on", "1") : element("span", "bit", "0");
  });
  line.append(element("small", "", value === undefined ? "" : showValue(value)));
  return line;
}

function isCell(value: Value): boolean {
  return typeof value === "string" ? value.length === 1 : typeof value !== "object";
}

/** Null unless the value is n or more lists of single cells. */
function asRows(value: Value, n: number): string | null {
  const isRow = (row: Value): row is Value[] =>
    Array.isArray(row) && row.length >= n && row.every(isCell);
  if (!Array.isArray(value) || value.length < n || !value.every(isRow)) return null;
  return value.map((cells) => `  ${cells.join(" ")}`).join("\n");
}

/** Returns a function that draws a frame's variables. Those that never change come last. */
export function variablesOf(story: Story): (frame: Frame, byLine: boolean) => void {
  const { timeline, run, n } = story;
  const { names } = run.recording;
  const histories = new Map(names.map((name) => [name, timeline.historyOf(name)]));
  const isConstant = (name: string): boolean => histories.get(name)!.length <= 1;
  const isMask = (name: string): boolean =>
    run.masks.includes(name) &&
    !isConstant(name) &&
    histories.get(name)!.every((value) => isInteger(value) || isUndefined(value));
  const masks = names.filter(isMask);
  const others = names.filter((name) => !isMask(name));
  byId("bit-hint").hidden = masks.length === 0;

  return (frame, byLine) => {
    const valueOf = (name: string): Value | undefined => story.valueAt(frame, name, byLine);
    const items = others.flatMap((name) => {
      const value = valueOf(name);
      if (value === undefined) return [];
      const rows = asRows(value, n);
      const text = rows ? `${name} =\n${rows}` : `${name} = ${showValue(value)}`;
      return {
        text,
        isConstant: Number(isConstant(name)),
        isLong: Number(text.length > LONG_VALUE),
      };
    });
    items.sort((a, b) => a.isLong - b.isLong || a.isConstant - b.isConstant);
    byId("variables").replaceChildren(
      ...masks.map((name) => drawMask(name, valueOf(name), n)),
      ...items.map(({ text, isConstant }) => element("code", isConstant ? "constant" : "", text)),
    );
  };
}
