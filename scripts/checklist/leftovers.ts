// State that a turn of the search's loop changes for its queen, and does not put back.
import { difference, intersection, memoize, sortBy } from "lodash";
import { arePeaceful } from "../recording/board/board";
import type { Turn } from "../recording/turns";
import * as values from "../recording/value";
import type { Value } from "../recording/value";
import type { Watch } from "../recording/watch";
import { isLog, masksIn, namesIn, writesSlotOf } from "../source/names";
import * as syntax from "../source/syntax";
import { codeInUse, recursiveCalls } from "./code";
import { firstMisstep } from "./levels";

export interface Leftover {
  name: string;
  turn: Turn;
  /** As the turn began, and as the next one did. */
  before: Value;
  after: Value;
  hasGained: boolean;
  hasLost: boolean;
}

/** All that a value holds but blanks, each with the way to it. A number is a mask. */
function marksIn(value: Value | undefined, way = ""): string[] {
  if (value === undefined) return [];
  if (way === "" && values.isInteger(value)) return values.bitsOf(value).map(String);
  const members = values.membersOf(value);
  if (members) return members.map((member) => `${way}/${values.showValue(member)}`);
  const isRow = typeof value === "string" && value.length > 1;
  const entries = values.entriesOf(isRow ? [...value] : value);
  if (entries) return entries.flatMap(([key, item]) => marksIn(item, `${way}/${key}`));
  return values.isBlank(value) ? [] : [`${way}=${values.showValue(value)}`];
}

/** Gives a variable's marks at any step. */
function marksReader({ timeline }: Watch, name: string): (step: number) => string[] {
  const marksOf = memoize((value?: Value) => marksIn(value));
  return (step) => marksOf(timeline.valueAt(step, name));
}

/** The turns that make a call, each with the step of its calling line. */
function turnsWithCall({ turns, timeline }: Watch): [turn: Turn, calling: number][] {
  const calling = turns.filter(({ children }) => children.length > 0);
  return calling.map((turn) => [turn, timeline.recording.calls[turn.children[0]].firstStep - 1]);
}

/** The variables that are marked for a queen, and that the search below her gets to see. */
export const markedVariables = syntax.memoizeWeakly((run: Watch): string[] => {
  const { timeline, search, tree, board } = run;
  const passedOn = search ? recursiveCalls(search).flatMap(syntax.wordsIn) : [];
  const turns = turnsWithCall(run);

  function isMarked(name: string, [turn, calling]: [Turn, number]): boolean {
    const [before, marked] = [turn.steps[0], calling].map((step) => timeline.valueAt(step, name));
    if (before === undefined || before === marked) return false;
    const isMask =
      masksIn(tree).includes(name) && difference(marksIn(marked), marksIn(before)).length > 0;
    const isSeenBelow =
      passedOn.includes(name) || timeline.valueAt(calling + 1, name) !== undefined;
    return (values.isCollection(before) || isMask) && isSeenBelow;
  }

  const names = timeline.recording.names.filter((name) => name !== board?.holder.column?.name);
  const marked = names.filter((name) => turns.some((turn) => isMarked(name, turn)));
  // A log may grow as it likes.
  return marked.filter((name) => !isLog(codeInUse(run), name));
});

/** For each queen but a call's first: is a mark of the one before her still there, as she goes on? */
function findSurvivals(run: Watch, name: string): boolean[] {
  const marksAt = marksReader(run, name);
  const latestMarks = new Map<number, string[]>();
  const survivals: boolean[] = [];
  for (const [turn, calling] of turnsWithCall(run)) {
    const elder = latestMarks.get(turn.call) ?? [];
    if (elder.length > 0) survivals.push(intersection(elder, marksAt(calling)).length > 0);
    latestMarks.set(turn.call, difference(marksAt(calling), marksAt(turn.steps[0])));
  }
  return survivals;
}

/** Where each queen writes over the last one's mark, there is nothing to undo. */
function isOverwritten(run: Watch, name: string): boolean {
  const kind = run.boardIn(name)?.kind;
  const writesSlot = writesSlotOf(run.tree, name);
  const isStack = namesIn(run.tree).get(name)?.properties.includes("push") && !writesSlot;
  if (isStack && kind && kind !== "grid") return false;
  // A Set has no slots to write over.
  if (run.timeline.historyOf(name).some((value) => values.membersOf(value))) return false;

  const survivals = findSurvivals(run, name);
  if (survivals.length > 0) return !survivals.includes(true);
  // No call got to a second queen. A row's slot that is written whole would have made room for her.
  return writesSlot && kind !== undefined && kind !== "columns";
}

/** For each call, the marks that the turns above it have made for their queens. */
function marksGiven(run: Watch, name: string): Map<number, string[]> {
  const marksAt = marksReader(run, name);
  const given = new Map<number, string[]>();
  for (const [turn, calling] of turnsWithCall(run)) {
    const own = difference(marksAt(calling), marksAt(turn.steps[0]));
    const all = [...(given.get(turn.call) ?? []), ...own];
    for (const child of turn.children) given.set(child, all);
  }
  return given;
}

function leftoversIn(run: Watch, name: string): Leftover[] {
  const { timeline, turns } = run;
  const marksAt = marksReader(run, name);
  const given = marksGiven(run, name);
  const needsUndoing = !isOverwritten(run, name);
  // A call that is given its caller's row writes over its caller's slot, and no undo is to blame.
  if (!needsUndoing && firstMisstep(run)) return [];

  return turns.flatMap((turn) => {
    if (!turn.next) return [];
    const [start, end] = [turn.steps[0], turn.next.steps[0]];
    const [before, after] = [timeline.valueAt(start, name), timeline.valueAt(end, name)];
    if (before === undefined || after === undefined || before === after) return [];
    if (values.textOf(after) !== null) return [];

    const gained = difference(marksAt(end), marksAt(start));
    const lost = difference(marksAt(start), marksAt(end));
    const isUnpaired = needsUndoing && gained.length + lost.length > 0;
    // Even where marks may be written over, those of the queens above must stay.
    const robsCaller =
      values.isCollection(before) && intersection(lost, given.get(turn.call)).length > 0;
    if (!isUnpaired && !robsCaller) return [];
    return { name, turn, before, after, hasGained: gained.length > 0, hasLost: lost.length > 0 };
  });
}

/** In the order in which they show. */
export const leftoversOf = syntax.memoizeWeakly((run: Watch): Leftover[] => {
  const leftovers = markedVariables(run).flatMap((name) => leftoversIn(run, name));
  return sortBy(leftovers, stepOf);
});

export function stepOf({ turn }: Leftover): number {
  return turn.next!.steps[0];
}

/** Up to this step, all the state is that of the chosen queens and of no others. */
export function cleanUntil(run: Watch): number {
  const [first] = leftoversOf(run);
  return first ? stepOf(first) : Infinity;
}

/** From this step on, the state lacks something that it should have kept. */
export function lostFrom(run: Watch): number {
  const losses = leftoversOf(run).filter(({ hasLost }) => hasLost);
  const first = losses.find(
    (loss) => loss.name === run.board?.holder.name || !followsFromAttack(run, loss),
  );
  return first ? stepOf(first) : Infinity;
}

/** Up to this step, the state has each chosen queen in her place, whatever else it has. */
export function wholeUntil(run: Watch): number {
  // Leftovers only add to a grid or a set, but they shift the rows of a list.
  const hidesQueens = ({ name, hasLost }: Leftover): boolean =>
    hasLost || run.boardIn(name)?.kind === "list";
  const first = leftoversOf(run).find(hidesQueens);
  return first ? stepOf(first) : Infinity;
}

/** Two queens on one line share a mark, so the first to go takes it along. That is the test's fault. */
export function followsFromAttack({ board, n }: Watch, leftover: Leftover): boolean {
  const earlier = board?.queens.filter(({ step }) => step < stepOf(leftover)) ?? [];
  const canTell = board !== null && board.holder.form !== "cleared flags";
  const hasAttack = earlier.some((queen) => !arePeaceful([...queen.before, queen], n));
  const isLoss = !leftover.hasGained;
  return canTell ? isLoss && hasAttack : isLoss || hasAttack;
}
