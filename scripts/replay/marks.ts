// A queen's marks are whatever changes in the file's variables as she is placed. They must stay
// while she does, and must not be in the way once she has gone.
import { memoize, range, uniqBy } from "lodash";
import ts from "typescript";
import type { Square } from "../kata/boards";
import type { Queen } from "../recording/board/board";
import { parametersOfSearch } from "../recording/board/coordinates";
import * as values from "../recording/value";
import type { Value } from "../recording/value";
import { reachableFrom } from "../source/calls";
import { isLog, masksIn, writesSlotOf } from "../source/names";
import { descendants, isLoop, memoizeByFile, wordsIn } from "../source/syntax";
import { type Finding, findingAt } from "./finding";
import { changeOf, testsAt } from "./readings";
import type { Search } from "./search";

interface Mark {
  queen: Queen;
  /** The step that writes it. */
  step: number;
  /** The first step that shows it. */
  shownAt: number;
  name: string;
  /** The way to one cell of that variable. */
  cell: string;
  /** A slot for each line needs no undo, since the next queen writes over the last. */
  isInSlot: boolean;
}

/** Each cell of a value, by the way to it. A number is a mask, and its cells are its set bits. */
function cellsOf(value: Value, way = ""): [cell: string, content: Value][] {
  const members =
    way === "" && values.isInteger(value) ? values.bitsOf(value) : values.membersOf(value);
  if (members) return members.map((member) => [`${way}/${values.showValue(member)}`, true]);
  const entries = values.entriesOf(value);
  if (entries) return entries.flatMap(([key, item]) => cellsOf(item, `${way}/${key}`));
  return values.isUndefined(value) ? [] : [[way, values.textOf(value) ?? value]];
}

function cellsAt({ run }: Search, step: number, name: string): Map<string, Value> {
  return new Map(cellsOf(run.timeline.valueAt(step, name) ?? values.UNDEFINED));
}

/** From the last test before she is placed to the next test or call. */
function markingSteps({ run }: Search, queen: Queen): number[] {
  const { timeline } = run;
  const isPlain = (step: number): boolean =>
    timeline.callAt(step) === timeline.callAt(step + 1) && step < timeline.lastStep;
  const isTested = (step: number): boolean => testsAt(run, step).length > 0;
  let first = queen.step;
  while (first > 0 && !isTested(first) && isPlain(first - 1)) first--;
  let end = queen.step;
  while (isPlain(end) && (end === queen.step || !isTested(end))) end++;
  return range(first, end);
}

const logsIn = memoizeByFile((tree) => {
  const code = descendants(tree);
  return memoize((name: string) => isLog(code, name));
});

function writesSlot({ run }: Search, step: number, name: string): boolean {
  const kind = run.boards.find(({ holder }) => holder.name === name)?.kind;
  const code = run.codeAt(step);
  if (!code || !kind || kind === "columns") return false;
  return [code, ...reachableFrom(code)].some((each) => writesSlotOf(each, name));
}

function marksOf(search: Search, queen: Queen): Mark[] {
  const { timeline, tree } = search.run;
  const isMask = (name: string): boolean =>
    masksIn(tree).includes(name) && name !== search.board.holder.column?.name;

  function writtenBy(step: number, shownAt: number, name: string): Mark[] {
    const [before, after] = [step, shownAt].map((at) => timeline.valueAt(at, name));
    const isState = values.isCollection(before) || isMask(name);
    if (before === undefined || before === after || !isState || logsIn(tree)(name)) return [];
    const [old, cells] = [cellsAt(search, step, name), cellsAt(search, shownAt, name)];
    const written = [...cells.keys()].filter((cell) => cells.get(cell) !== old.get(cell));
    const isInSlot = writesSlot(search, step, name);
    return written.map((cell) => ({ queen, step, shownAt, name, cell, isInSlot }));
  }

  const { names, calls } = timeline.recording;
  const steps = markingSteps(search, queen);
  const marks = steps.flatMap((step) => names.flatMap((name) => writtenBy(step, step + 1, name)));
  // What the calling line does to a number of its own shows only when the call is back.
  const calling = queen.step + steps.filter((step) => step >= queen.step).length;
  if (!timeline.isEntry(calling + 1)) return marks;
  const back = calls[timeline.callAt(calling + 1)].lastStep + 1;
  const handed = parametersOfSearch(tree).filter(isMask);
  return [...marks, ...handed.flatMap((name) => writtenBy(calling, back, name))];
}

function contentAt(search: Search, { name, cell }: Mark, step: number): Value | undefined {
  return cellsAt(search, step, name).get(cell);
}

/** As it was before, or blank where there was no such cell yet. */
function isUndoneAt(search: Search, mark: Mark, step: number): boolean {
  const [before, marked, now] = [mark.step, mark.shownAt, step].map((at) =>
    contentAt(search, mark, at),
  );
  return now === before || (before === undefined && now !== marked && values.isBlank(now!));
}

function isStale(search: Search, mark: Mark, step: number): boolean {
  const { timeline } = search.run;
  const valueAt = (at: number): Value | undefined => timeline.valueAt(at, mark.name);
  // The list that is drawn says itself who has gone.
  const { holder, kind, scenes } = search.board;
  const isListed = mark.name === holder.name && (kind === "list" || kind === "pairs");
  if (isListed && !scenes[step].standing.includes(mark.queen)) return false;

  const marked = contentAt(search, mark, mark.shownAt)!;
  const code = search.run.codeAt(mark.step);
  const wasPushed = code && wordsIn(code).includes("push") && values.isInteger(marked);
  function remains(at: number): boolean {
    // What is pushed may move along its list, as others are taken out.
    if (wasPushed) return [...cellsAt(search, at, mark.name).values()].includes(marked);
    return mark.isInSlot ? contentAt(search, mark, at) === marked : !isUndoneAt(search, mark, at);
  }

  // A deeper call may have a number of its own under the same name.
  const isSameVariable = (at: number): boolean =>
    values.isCollection(valueAt(at)) ||
    (valueAt(at) !== undefined && timeline.callAt(at) <= timeline.callAt(mark.step));
  const hasGone = (at: number): boolean =>
    at > mark.queen.step && !scenes[at].chosen.includes(mark.queen);
  const since = range(mark.shownAt, Math.max(mark.shownAt, step + 1))
    .filter(hasGone)
    .filter(isSameVariable);
  return valueAt(step) !== undefined && since.length > 0 && uniqBy(since, valueAt).every(remains);
}

/** The marks of queens who have gone, that have not been undone since. The latest come first. */
export function staleMarks(search: Search, step: number): Mark[] {
  const { queens, scenes } = search.board;
  const gone = queens.filter((queen) => queen.step < step && !scenes[step].chosen.includes(queen));
  const marks = gone.toReversed().flatMap((queen) => marksOf(search, queen));
  return marks.filter((mark) => isStale(search, mark, step));
}

/** A `return`, a `break` or a `continue` that ran while its own call's queen was the latest. */
function findExitPast({ run, board }: Search, mark: Mark, until: number): number | undefined {
  const { timeline } = run;
  if (!timeline.hasCalls) return undefined;
  const exit = range(mark.step, until).find((step) => {
    const code = run.codeAt(step);
    const latest = board.scenes[step].chosen.at(-1);
    const isJump = code && (ts.isReturnStatement(code) || ts.isBreakOrContinueStatement(code));
    if (!isJump || !latest || timeline.callAt(latest.step) !== timeline.callAt(step)) return false;
    return ts.findAncestor(code, isLoop) === ts.findAncestor(run.codeAt(latest.step), isLoop);
  });
  return exit && timeline.lineAt(exit);
}

/** `blocked` is a square that the mark's queen attacks, and that gets no queen. */
export function blameStale(
  search: Search,
  step: number,
  mark: Mark | undefined,
  ...blocked: Square[]
): Finding | undefined {
  if (!mark) return undefined;
  const { run } = search;
  return findingAt(run, step, "stale-mark", "undoes", {
    line: run.timeline.lineAt(mark.step),
    otherLine: findExitPast(search, mark, step),
    squares: [mark.queen, ...blocked],
    change: changeOf(run, mark.name, mark.step, step),
  });
}

/** The step that has put a cell back as it was before one of these queens, who should still have it. */
export function blameLost(search: Search, queens: Queen[], step: number): Finding | undefined {
  const { run } = search;
  for (const mark of queens.flatMap((queen) => marksOf(search, queen))) {
    const isUndone = (at: number): boolean =>
      values.isCollection(run.timeline.valueAt(at, mark.name)) && isUndoneAt(search, mark, at);
    if (step <= mark.step || !isUndone(step)) continue;

    const loss = range(mark.step + 1, step).findLast((at) => !isUndone(at));
    if (loss === undefined || !run.timeline.changedBy(loss).includes(mark.name)) continue;
    const change = changeOf(run, mark.name, loss, loss + 1);
    return findingAt(run, loss, "lost-mark", "undoes", { squares: [mark.queen], change });
  }
  return undefined;
}
