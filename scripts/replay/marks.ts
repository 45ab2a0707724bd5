// A queen's marks are whatever changes in the file's variables as she is placed. They must stay
// while she does, and must not be in the way once she has gone.
import { range } from "lodash";
import ts from "typescript";
import type { Queen } from "../recording/board/board";
import * as values from "../recording/value";
import type { Value } from "../recording/value";
import { reachableFrom } from "../source/calls";
import { isLog, masksIn, writesSlotOf } from "../source/names";
import { descendants, isLoop } from "../source/syntax";
import { type Finding, findingAt } from "./finding";
import { testsAt, variableAt } from "./readings";
import type { Search } from "./search";

interface Mark {
  queen: Queen;
  /** The step that writes it. */
  step: number;
  name: string;
  /** The way to one cell of that variable. */
  cell: string;
}

/** Each cell of a value, by the way to it. A number is a mask, and its cells are its set bits. */
function cellsOf(value: Value, way = ""): [cell: string, content: string][] {
  const members =
    way === "" && values.isInteger(value) ? values.bitsOf(value) : values.membersOf(value);
  if (members) return members.map((member) => [`${way}/${values.showValue(member)}`, "set"]);
  const entries = values.entriesOf(value);
  if (entries) return entries.flatMap(([key, item]) => cellsOf(item, `${way}/${key}`));
  return values.isUndefined(value) ? [] : [[way, values.showValue(value)]];
}

function cellsAt({ run }: Search, step: number, name: string): Map<string, string> {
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

function marksOf(search: Search, queen: Queen): Mark[] {
  const { timeline, tree } = search.run;
  return markingSteps(search, queen).flatMap((step) =>
    timeline.changedBy(step).flatMap((name) => {
      const [before, after] = [cellsAt(search, step, name), cellsAt(search, step + 1, name)];
      const isMask = masksIn(tree).includes(name) && name !== search.board.holder.column?.name;
      const isState = values.isCollection(timeline.valueAt(step, name)) || isMask;
      if (!isState || isLog(descendants(tree), name)) return [];
      const written = [...after.keys()].filter((cell) => after.get(cell) !== before.get(cell));
      return written.map((cell) => ({ queen, step, name, cell }));
    }),
  );
}

/** Is the cell at this step as it was at that one? */
function isAsAt(search: Search, { name, cell }: Mark, step: number, other: number): boolean {
  return cellsAt(search, step, name).get(cell) === cellsAt(search, other, name).get(cell);
}

/** A slot for each line needs no undo, since the next queen writes over the last. */
export function isInSlot({ run }: Search, { name, step }: Mark): boolean {
  const kind = run.boards.find(({ holder }) => holder.name === name)?.kind;
  const code = run.codeAt(step);
  if (!code || !kind || kind === "columns") return false;
  return [code, ...reachableFrom(code)].some((each) => writesSlotOf(each, name));
}

/** The marks of queens who have gone, that have been there ever since. The latest come first. */
export function staleMarks(search: Search, step: number): Mark[] {
  const { timeline } = search.run;
  const { queens, scenes } = search.board;
  const gone = queens.filter((queen) => queen.step < step && !scenes[step].chosen.includes(queen));
  return gone.toReversed().flatMap((queen) =>
    marksOf(search, queen).filter((mark) => {
      const isInSight = (at: number): boolean => timeline.valueAt(at, mark.name) !== undefined;
      // A deeper call may have a number of its own under the same name.
      const isSame = (at: number): boolean =>
        timeline.callAt(at) <= timeline.callAt(mark.step) ||
        values.isCollection(timeline.valueAt(at, mark.name));
      const since = range(mark.step + 1, step + 1)
        .filter(isInSight)
        .filter(isSame);
      const without = since.filter((at) => !scenes[at].chosen.includes(queen) && at > queen.step);
      return (
        isInSight(step) &&
        without.length > 0 &&
        without.every((at) => isAsAt(search, mark, at, mark.step + 1))
      );
    }),
  );
}

/** A `return`, a `break` or a `continue` that ran while its own call's queen was the latest. */
function findExitPast({ run, board }: Search, mark: Mark, until: number): number | undefined {
  const { timeline } = run;
  const exit = range(mark.step, until).find((step) => {
    const code = run.codeAt(step);
    const latest = board.scenes[step].chosen.at(-1);
    const isJump = code && (ts.isReturnStatement(code) || ts.isBreakOrContinueStatement(code));
    if (!isJump || !latest || timeline.callAt(latest.step) !== timeline.callAt(step)) return false;
    return (
      ts.findAncestor(code, isLoop) === ts.findAncestor(run.codeAt(latest.step), isLoop) &&
      timeline.roots.length > 0
    );
  });
  return exit && timeline.siteAt(exit).line;
}

export function blameStale(
  search: Search,
  step: number,
  mark: Mark | undefined,
): Finding | undefined {
  if (!mark) return undefined;
  const { run } = search;
  const [[then], [now]] = [mark.step, step].map((at) => variableAt(run, at, mark.name));
  return findingAt(run, step, {
    kind: "stale-mark",
    part: "undoes",
    line: run.timeline.siteAt(mark.step).line,
    otherLine: findExitPast(search, mark, step),
    squares: [mark.queen],
    change: [then, now],
  });
}

/** The step that has put a cell back as it was before one of these queens, who should still have it. */
export function blameLost(search: Search, queens: Queen[], step: number): Finding | undefined {
  const { run } = search;
  for (const mark of queens.flatMap((queen) => marksOf(search, queen))) {
    const isUndone = (at: number): boolean =>
      values.isCollection(run.timeline.valueAt(at, mark.name)) &&
      isAsAt(search, mark, at, mark.step);
    if (step <= mark.step || !isUndone(step)) continue;

    const loss = range(mark.step + 1, step).findLast((at) => !isUndone(at));
    if (loss === undefined || !run.timeline.changedBy(loss).includes(mark.name)) continue;
    const [[then], [now]] = [loss, loss + 1].map((at) => variableAt(run, at, mark.name));
    return findingAt(run, loss, {
      kind: "lost-mark",
      part: "undoes",
      squares: [mark.queen],
      change: [then, now],
    });
  }
  return undefined;
}
