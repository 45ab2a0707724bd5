// How the search goes from one line of the board to the next.
import ts from "typescript";
import type { Queen } from "../recording/board/board";
import { parametersOfSearch } from "../recording/board/coordinates";
import { findLines, type Lines } from "../recording/board/lines";
import { OUTSIDE } from "../recording/recording";
import { isInteger } from "../recording/value";
import type { Watch } from "../recording/watch";
import { masksIn } from "../source/names";
import { memoizeWeakly, wordsIn } from "../source/syntax";
import { guardsOf, recursiveCalls } from "./code";

/** A parameter's value in a call, and in one that it makes. */
export interface Handover {
  from: number;
  to: number;
  /** The step of the calling line. */
  step: number;
}

/** Null unless the first queens that the search goes on from are one a line, from one edge. */
export const linesOf = memoizeWeakly(({ board, n }: Watch): Lines | null => {
  const [first] = board?.queens ?? [];
  if (!first) return null;
  const firstDescent: Queen[] = [];
  for (let queen: Queen | undefined = first; queen; queen = queen.after[0]) {
    firstDescent.push(queen);
  }
  const firstLine = board!.queens.filter(({ before }) => before.length === 0);
  return findLines([...firstDescent.slice(0, n), ...firstLine], n);
});

/** With no calls to tell one level from the next, queens that fill one row have not gone on. */
export function staysInOneRow({ board, timeline }: Watch): boolean {
  const rows = new Set(board?.queens.map(({ row }) => row));
  return timeline.recording.calls.length === 0 && rows.size === 1;
}

/** Are they one a line, with none missing? */
export function areInLine(run: Watch, queens: Queen[]): boolean {
  const lines = linesOf(run);
  return lines !== null && queens.every((queen, level) => queen[lines.along] === lines.at(level));
}

export function handoversOf({ timeline }: Watch, name: string): Handover[] {
  return timeline.recording.calls.flatMap(({ parent, firstStep }) => {
    if (parent === OUTSIDE) return [];
    const from = timeline.valueAt(timeline.recording.calls[parent].firstStep, name);
    const to = timeline.valueAt(firstStep, name);
    return isInteger(from) && isInteger(to) ? { from, to, step: firstStep - 1 } : [];
  });
}

/** The one parameter that tells the search how far it is: a number that its base case asks about. */
export const levelParameterOf = memoizeWeakly((run: Watch): string | null => {
  const { search, tree, timeline, n, board } = run;
  const [first] = timeline.recording.calls;
  if (!search || !first || recursiveCalls(search).length > 1) return null;
  const isSize = (name: string): boolean =>
    handoversOf(run, name).every(({ from, to }) => from === n && to === n);
  const numbers = parametersOfSearch(tree).filter(
    (name) =>
      isInteger(timeline.valueAt(first.firstStep, name)) &&
      !masksIn(tree).includes(name) &&
      !isSize(name),
  );
  const conditions = guardsOf(search).map(({ expression }): ts.Node => expression);
  const asked = numbers.filter((name) => conditions.flatMap(wordsIn).includes(name));
  const rows = numbers.filter((name) => name === board?.holder.row?.name);
  // Of two that are compared, the one that starts as n is the size, even if it is handed on wrongly.
  const compared = asked.filter((name) => timeline.valueAt(first.firstStep, name) !== n);
  const choices = asked.length > 0 ? [asked, compared] : [rows];
  return choices.find(({ length }) => length === 1)?.[0] ?? null;
});

/** The first call that is not given the next level. Without that, no square means what it seems to. */
export const firstMisstep = memoizeWeakly((run: Watch): Handover | null => {
  const name = levelParameterOf(run);
  const handovers = name ? handoversOf(run, name) : [];
  // A parameter that numbers the squares, and not the lines, may leap.
  const outgrowsLines = handovers.some(({ to }) => to > 2 * run.n);
  if (outgrowsLines && handovers.every(({ from, to }) => to > from)) return null;

  const countsDown = handovers[0]?.to === handovers[0]?.from - 1;
  const isNext = ({ from, to }: Handover): boolean =>
    to === (countsDown ? from - 1 : from + 1) || to === (from + 1) % run.n;
  return handovers.find((handover) => !isNext(handover)) ?? null;
});
