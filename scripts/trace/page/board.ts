// The board and, under it, the variables. They share a grid, so each bit stands under its column.
import { attackerOf, attacks, type Square } from "../../kata/boards";
import { hasBit, reservedSquares } from "../captions";
import type { Frame, Story } from "../story";
import { byId, element } from "./dom";

/** A square shows the first of these that applies. */
const SIGNS = [
  ["queen", "♛"],
  ["tried", "↩"],
  ["attacked", "×"],
] as const;
/** A value that is longer than this comes last, so that it pushes no other out of sight. */
const LONG_VALUE = 60;

const range = (length: number): number[] => [...Array(length).keys()];

function gridLine(label: string, n: number, cell: (column: number) => HTMLElement): HTMLElement {
  return element("div", "line", element("span", "label", label), ...range(n).map(cell));
}

export function drawBoard({ n }: Story, { kind, path, tried, allowed, square }: Frame): void {
  const queens = path.map((column, row) => ({ row, column }));
  const reserved = allowed.length > 1 ? reservedSquares(allowed) : [];
  const attacker = square && attackerOf(path.slice(0, square.row), square.column);

  function cell(row: number, column: number): HTMLElement {
    const isHere = (other?: Square): boolean => other?.row === row && other.column === column;
    const isAttacked = queens.slice(0, row).some((queen) => attacks(queen, { row, column }));
    const looks = {
      queen: path[row] === column,
      tried: tried.some(isHere),
      attacked: isAttacked && row >= path.length,
      excluded: !isAttacked && row < allowed.length && !hasBit(allowed[row], column),
      reserved: reserved.some(isHere),
      ringed: isHere(square),
      attacker: isHere(attacker),
      stuck: kind === "dead-end" && row === path.length,
      dark: (row + column) % 2 === 1,
    };
    const classes = Object.entries(looks).flatMap(([name, applies]) => (applies ? name : []));
    const sign = SIGNS.find(([look]) => looks[look])?.[1] ?? "";
    return element("span", `square ${classes.join(" ")}`, sign);
  }

  byId("board").replaceChildren(
    gridLine("column", n, (column) => element("span", "", `${column}`)),
    ...range(n).map((row) => gridLine(`row ${row}`, n, (column) => cell(row, column))),
  );
  byId("board").ariaLabel =
    path.length > 0 ? `Queens in columns ${path.join(", ")}` : "Empty board";
}

export function smallBoard(queens: number[]): HTMLElement {
  const cells = queens.flatMap((queen) =>
    queens.map((_, c) => element("i", c === queen ? "on" : "")),
  );
  return element("button", "", ...cells);
}

/** Returns a function that draws a frame's variables, but for those that never change. */
export function variablesOf(story: Story): (frame: Frame, byLine: boolean) => void {
  const { names, steps, values } = story.run.recording;
  const taken = names.map(() => new Set<string>());
  for (const [, , ...changes] of steps) {
    for (let i = 0; i < changes.length; i += 2) taken[changes[i]].add(values[changes[i + 1]]);
  }
  const historyOf = (name: string): string[] => [...taken[names.indexOf(name)]].filter(Boolean);
  const changing = names.filter((name) => historyOf(name).length > 1);
  const masks = changing.filter(
    (name) =>
      story.run.masks.includes(name) && historyOf(name).every((value) => /^-?\d+$/.test(value)),
  );
  byId("bit-hint").hidden = masks.length === 0;

  return (frame, byLine) => {
    const valueOf = (name: string): string => story.valueAt(frame, name, byLine);
    const bitLines = masks.map((name) => {
      const value = valueOf(name);
      const line = gridLine(name, story.n, (column) => {
        if (!value) return element("span", "bit");
        const isSet = hasBit(Number(value), column);
        return isSet ? element("span", "bit on", "1") : element("span", "bit", "0");
      });
      line.append(element("small", "", value));
      return line;
    });
    const texts = changing
      .filter((name) => !masks.includes(name) && valueOf(name))
      .map((name) => `${name} = ${valueOf(name)}`)
      .sort((a, b) => Number(a.length > LONG_VALUE) - Number(b.length > LONG_VALUE))
      .map((text) => element("code", "", text));
    byId("variables").replaceChildren(...bitLines, ...texts);
  };
}
