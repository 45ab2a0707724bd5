// How a loop fails to come to a free square: it is left, its variable is moved, or it never has it.
import { max, range, takeWhile, uniq } from "lodash";
import ts from "typescript";
import type { Square } from "../../kata/boards";
import { searchLoopsIn } from "../../recording/search-loops";
import type { Observation } from "../../recording/watch";
import { isFunction, isInside, isLoop, lineOf, wordsIn } from "../../source/syntax";
import { type Finding, findingAt, type Part } from "../finding";
import { changeOf, testsAt } from "../readings";
import type { Search } from "../search";
import type { Visit } from "../visits";

/** The innermost loop of the same function, or the callback that does a loop's work. */
function loopAround({ run }: Search, step: number): ts.Node | undefined {
  const around = ts.findAncestor(
    run.codeAt(step)?.parent,
    (node) => isLoop(node) || isFunction(node),
  );
  return around && (isLoop(around) || ts.isCallExpression(around.parent)) ? around : undefined;
}

/** The step's own line, if it is in no loop. */
export function lineOfLoopAround(search: Search, step: number): number {
  const loop = loopAround(search, step);
  return loop ? lineOf(loop) : search.run.timeline.lineAt(step);
}

/** A test of what the first solution has changed is about going on, and not about a square. */
export function asksForSolution({ run, takes }: Search, { step, node }: Observation): boolean {
  const [take] = takes.values();
  return take < step && run.timeline.changedBy(take).some((name) => wordsIn(node).includes(name));
}

export function isEverUsed({ board, lines: { across } }: Search, square: Square): boolean {
  return board.queens.some((queen) => queen[across] === square[across]);
}

/** From the visit's last look or queen to the end of that call, for as long as its queens stand. */
function lastStepsOf({ run: { timeline }, board }: Search, visit: Visit): number[] {
  const first =
    max([visit.looks.at(-1)?.tests[0].step, visit.next.at(-1)?.step]) ?? visit.steps.at(-1)!;
  const end = timeline.recording.calls[timeline.callAt(first)]?.lastStep ?? timeline.lastStep;
  const stand = (step: number): boolean =>
    visit.queens.every((queen) => board.scenes[step].chosen.includes(queen));
  return takeWhile(range(first, end + 1), stand);
}

function partOfExit(search: Search, visit: Visit, steps: number[]): Part {
  const { run, takes } = search;
  const guard = steps.flatMap((step) => testsAt(run, step)).at(-1);
  if (guard && asksForSolution(search, guard)) return "continues";
  const followsQueen = visit.next.some(({ step }) => step >= steps[0]);
  if (!followsQueen) return "tries";
  const [firstTake] = takes.values();
  return run.timeline.hasCalls || firstTake < steps.at(-1)! ? "continues" : "recurses";
}

export function leftLoop(search: Search, visit: Visit, square: Square): Finding | undefined {
  const { run, board } = search;
  const placing = uniq(board.queens.flatMap(({ step }) => loopAround(search, step) ?? []));
  const loops = [...searchLoopsIn(run.tree), ...placing];
  function isExit(step: number): boolean {
    const code = run.codeAt(step);
    const loop = loopAround(search, step);
    if (!code || !loop || !isLoop(loop)) return false;
    if (ts.isBreakStatement(code)) return loops.includes(loop);
    return ts.isReturnStatement(code) && loops.some((each) => isInside(code, each));
  }

  // `return search(...)` leaves only once that call is back. Loops alone have many levels in one call.
  const last = lastStepsOf(search, visit);
  const steps = last.filter((step) => run.timeline.callAt(step) === run.timeline.callAt(last[0]));
  const exit = run.timeline.hasCalls ? steps.findLast(isExit) : steps.find(isExit);
  if (exit === undefined) return undefined;
  const part = partOfExit(
    search,
    visit,
    steps.filter((step) => step <= exit),
  );
  return findingAt(run, exit, "left-loop", part, { squares: [square] });
}

/** The loops of all calls share one variable. */
export function movedCursor(search: Search, { next }: Visit, square: Square): Finding | undefined {
  const { run, cursor } = search;
  const queen = next.at(-1);
  if (!cursor || !queen) return undefined;
  const call = run.timeline.callAt(queen.step);
  const below = run.timeline.recording.calls.find(
    ({ parent, firstStep }) => parent === call && firstStep > queen.step,
  );
  const change = below && changeOf(run, cursor, below.firstStep - 1, below.lastStep + 1);
  if (!change || change[0].value === change[1].value) return undefined;
  const line = lineOfLoopAround(search, queen.step);
  return findingAt(run, change[1].step, "moved-cursor", "tries", {
    line,
    squares: [square],
    change,
  });
}

/** Why a square is never come to, as far as the rest of the run shows it. */
function partOfSkipping(
  search: Search,
  visit: Visit,
  square: Square,
  hasLoop: boolean,
): Part | null {
  const { run, board, cursor, gates, takes } = search;
  const isUsed = isEverUsed(search, square);
  if (!run.timeline.hasCalls) {
    const [take] = takes.values();
    if (takes.size === 1 && board.queens.at(-1)!.step < take) return "continues";
    const neverGoesBack = max(board.queens.map(({ after }) => after.length)) === 1;
    if (neverGoesBack) return isUsed ? "recurses" : null;
  }
  // A loop that turns no square down is given only those that some other code has let through.
  const isFed = hasLoop && isUsed && visit.queens.length > 0 && gates.size === 0;
  if (!isFed) return "tries";
  return cursor ? "rejects" : null;
}

export function skipped(search: Search, visit: Visit, square: Square): Finding {
  const noticedAt = lastStepsOf(search, visit).at(-1)!;
  const step = visit.steps.findLast((each) => each <= noticedAt)!;
  const placing = (visit.next.at(-1) ?? search.board.queens.at(-1)!).step;
  const part = partOfSkipping(search, visit, square, loopAround(search, placing) !== undefined);
  const line =
    search.picksSquares && part !== "continues" ? lineOfLoopAround(search, placing) : null;
  return findingAt(search.run, step, "skipped", part, { line, noticedAt, squares: [square] });
}
