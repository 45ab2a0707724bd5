// What shows that a variable which can be read as a board really is the search's board.
import { max } from "lodash";
import type ts from "typescript";
import { isOnBoard } from "../../kata/boards";
import { expectedCount } from "../../kata/problems";
import { isTested, namesIn } from "../../source/names";
import { OUTSIDE, type Timeline } from "../recording";
import { arePeaceful, type Board } from "./board";
import { type Holder, marksAt } from "./holder";

/** From a call to the first one that it makes, a board gains one queen. A result gains none. */
export function growsWithCalls(timeline: Timeline, holder: Holder): boolean {
  const { calls } = timeline.recording;
  const keysAt = (call: number): string[] | undefined =>
    marksAt(timeline, holder, calls[call].firstStep)?.map(({ row, column }) => `${row} ${column}`);
  const gains = timeline.children.flatMap(([child], parent) => {
    const [before, after] = child === undefined ? [] : [keysAt(parent), keysAt(child)];
    return before && after ? after.filter((key) => !before.includes(key)).length : [];
  });
  // Letters leave no doubt, not even where rows that are shared gain several at once.
  const neverRecurses = calls.length === timeline.roots.length;
  if (holder.form === "letters") return neverRecurses || gains.some((gain) => gain > 0);
  return gains.includes(1) && gains.every((gain) => gain <= 1);
}

/** Does the search go on, and only from queens that obey the rules? */
export function keepsThePeace({ queens, n }: Board): boolean {
  const later = queens.filter(({ before }) => before.length > 0);
  return later.length > 0 && later.every(({ before }) => arePeaceful(before, n));
}

export function reachesSolution({ queens, n }: Board): boolean {
  return queens.some(
    (last) => last.before.length === n - 1 && arePeaceful([...last.before, last], n),
  );
}

/** Bare numbers could be anything, so they need a second sign of being columns. */
export function isBoardOfSearch(board: Board): boolean {
  const { holder, queens, kind } = board;
  if (queens.length === 0) return false;
  if (holder.column || kind === "grid" || kind === "pairs") return true;
  return kind === "list" && (keepsThePeace(board) || reachesSolution(board));
}

/** A call that picks one number twice is picking squares that differ in another, which we do not see. */
export function hasTwins(timeline: Timeline, { queens, holder, kind }: Board): boolean {
  if (kind === "grid" || kind === "pairs" || holder.row) return false;
  const picks = queens.map(({ step, row, column }) => `${timeline.callAt(step)} ${row} ${column}`);
  const inSearch = picks.filter(
    (_, index) => timeline.callAt(queens[index].step) !== OUTSIDE && !queens[index].wasHeld,
  );
  return new Set(inSearch).size < inSearch.length;
}

/** A right search gets furthest with queens that obey the rules. If these do not, its rows are others. */
export function isMisread(timeline: Timeline, { queens, n }: Board): boolean {
  if (!timeline.isRight || expectedCount(n) === 0) return false;
  const depth = max(queens.map(({ before }) => before.length));
  const deepest = queens.filter(({ before }) => before.length === depth);
  return !deepest.some((last) => arePeaceful([...last.before, last], n));
}

/** With no calls to go by, only letters speak for themselves. */
export function isBoardOfLoop(timeline: Timeline, tree: ts.SourceFile, board: Board): boolean {
  const { holder, queens, kind, n } = board;
  if (queens.length === 0 || kind === "columns") return false;
  if (holder.form === "letters") return true;
  const startsWithOne = queens[1]?.step !== queens[0].step;
  const isStack = namesIn(tree).get(holder.name)?.properties.includes("pop") ?? false;
  // A stack that is made with a pair on it holds work to do, and no queens.
  const isMadeFull = timeline.valueAt(queens[0].step, holder.name) === undefined;
  const isAgenda = kind === "pairs" && isStack && isMadeFull;
  if (!timeline.isRight && (!startsWithOne || isAgenda)) return false;
  // Any two numbers make a peaceful start.
  const hasThird = queens.some(({ before }) => before.length >= 2);
  if ((hasThird && keepsThePeace(board)) || reachesSolution(board)) return true;

  if (kind === "pairs" && holder.row && holder.column) return true;

  // A faulty search keeps no peace, but it still starts at the top, and pops its queens or tests against them.
  const areFlags = queens.every(({ column }) => column <= 1);
  const fits = queens[0].row === 0 && queens.every((queen) => isOnBoard(queen, n)) && !areFlags;
  return (
    kind !== "grid" &&
    fits &&
    queens.some(({ after }) => after.length > 0) &&
    (isStack || isTested(tree, holder.name))
  );
}
