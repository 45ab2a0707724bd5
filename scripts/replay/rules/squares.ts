// The rule for each board that is not full: every free square of its next line gets a queen. Where
// one never does, the run shows what stood in her way.
import { max, range, takeWhile } from "lodash";
import ts from "typescript";
import { attacks, isSameSquare, type Square } from "../../kata/boards";
import { arePeaceful, attackerAmong } from "../../recording/board/board";
import { searchLoopsIn } from "../../recording/search-loops";
import type { Observation } from "../../recording/watch";
import { operandsOf } from "../../recording/with-steps";
import {
  isFunction,
  isInside,
  isLoop,
  lineOf,
  memoizeWeakly,
  operatorOf,
  wordsIn,
} from "../../source/syntax";
import { type Finding, findingAt, type Part } from "../finding";
import { blameLevel } from "../levels";
import { blameStale, isInSlot, staleMarks } from "../marks";
import { endsLoop, readTest, testsAt, variableAt } from "../readings";
import type { Search, Visit } from "../search";
import { endsTooSoon } from "./boards";

function loopAround(code: ts.Node | undefined): ts.Node | undefined {
  const around = ts.findAncestor(code?.parent, (node) => isLoop(node) || isFunction(node));
  const isCallback = around && ts.isCallExpression(around.parent);
  return around && (isLoop(around) || isCallback) ? around : undefined;
}

/** The step's own line, if it is in no loop. */
export function lineOfLoopAround({ run }: Search, step: number): number {
  const loop = loopAround(run.codeAt(step));
  return loop ? lineOf(loop) : run.timeline.siteAt(step).line;
}

function missedSquares(search: Search, visit: Visit): Square[] {
  const { lines, n } = search;
  const { queens } = visit;
  const isSound =
    queens.length < n &&
    arePeaceful(queens, n) &&
    [search.board.queens[0], ...queens].every((queen) => lines.fit(queen));
  if (!isSound || search.isFreeForm) return [];
  return lines
    .squares(queens.length)
    .filter(
      (square) =>
        !attackerAmong(queens, square) &&
        !search.leadsOn(visit, square) &&
        !search.mayCount(visit, square),
    );
}

/** Slots that are left over are harmless, unless one attacks each free square that is missed. */
const readsOldSlots = memoizeWeakly((search: Search): boolean => {
  const { board, lines, visits } = search;
  function isShadowed({ looks, steps }: Visit, square: Square): boolean {
    const step = looks.find((look) => isSameSquare(look, square))?.tests[0].step ?? steps.at(-1)!;
    return board.scenes[step].standing.some(
      (queen) => queen[lines.along] !== square[lines.along] && attacks(queen, square),
    );
  }
  const over = visits.filter((visit) => search.isOver(visit));
  return over.every((visit) =>
    missedSquares(search, visit).every((square) => isShadowed(visit, square)),
  );
});

/** A mark of a queen who has gone, and who attacks the square. */
function blameLeftover(search: Search, square: Square, step: number): Finding | undefined {
  const { along } = search.lines;
  const marks = staleMarks(search, step).filter(
    (mark) =>
      attacks(mark.queen, square) &&
      (!isInSlot(search, mark) || (readsOldSlots(search) && mark.queen[along] !== square[along])),
  );
  const inTheWay = marks.find(({ queen }) => queen[along] !== square[along]) ?? marks[0];
  const finding = blameStale(search, step, inTheWay);
  return finding && { ...finding, squares: [...finding.squares, square] };
}

/** A test of what the first solution has changed is about going on, and not about the square. */
function partOf(
  { run, takes }: Search,
  test: Observation | undefined,
  otherwise: Part | null,
): Part | null {
  const [take] = takes.values();
  const changed = test && take < test.step ? run.timeline.changedBy(take) : [];
  return changed.some((name) => wordsIn(test!.node).includes(name)) ? "continues" : otherwise;
}

function isEverUsed({ board, lines: { across } }: Search, square: Square): boolean {
  return board.queens.some((queen) => queen[across] === square[across]);
}

function refused(search: Search, visit: Visit, square: Square): Finding | undefined {
  const look = visit.looks.find((each) => isSameSquare(each, square));
  const deciding = look && search.refusalOf(visit, look);
  if (!deciding) return undefined;

  const { step, node } = deciding;
  const isEnd = endsLoop(deciding);
  const cursor = search.board.variableFor(search.lines.across);
  const mention = operandsOf(node).find((operand) => operand.getText() === cursor);
  const isBound =
    mention &&
    (["<", "<=", ">", ">="].includes(operatorOf(mention.parent)) || !isEverUsed(search, square));
  const isEdge = isEnd || isBound;
  const test = readTest(search.run, deciding);
  const part = partOf(search, deciding, isEdge ? "tries" : "rejects");
  const finding = findingAt(search.run, step, {
    kind: "refused",
    part,
    line: test.line,
    test,
    squares: [square],
  });
  if (part === "continues" || isEnd) return finding;
  return blameLevel(search, visit.queens, step) ?? blameLeftover(search, square, step) ?? finding;
}

/** From the visit's last look or queen on, the steps of the same call while its queens stand. */
function lastStepsOf(
  { run: { timeline }, board }: Search,
  { queens, looks, next, steps }: Visit,
): number[] {
  const start = Math.max(looks.at(-1)?.tests[0].step ?? -1, next.at(-1)?.step ?? -1);
  const first = start === -1 ? steps.at(-1)! : start;
  // A queen who is handed to a call is placed by its caller.
  const call = timeline.callAt(first);
  const end = timeline.recording.calls[call]?.lastStep ?? timeline.lastStep;
  const stands = (step: number): boolean =>
    queens.every((queen) => board.scenes[step].chosen.includes(queen));
  return takeWhile(range(first, end + 1), stands).filter((step) => timeline.callAt(step) === call);
}

function leftLoop(search: Search, visit: Visit, square: Square): Finding | undefined {
  const { run, board, takes } = search;
  const loops = [
    ...searchLoopsIn(run.tree),
    ...board.queens.map(({ step }) => loopAround(run.codeAt(step))),
  ];
  const steps = lastStepsOf(search, visit);
  const exits = steps.filter((step) => {
    const code = run.codeAt(step);
    const loop = loopAround(code);
    if (!code || !loop || !isLoop(loop)) return false;
    if (ts.isBreakStatement(code)) return loops.includes(loop);
    return ts.isReturnStatement(code) && loops.some((each) => each && isInside(code, each));
  });
  // `return search(...)` leaves only once that call is back. Loops alone have many levels in one call.
  const exit = run.timeline.roots.length > 0 ? exits.at(-1) : exits.at(0);
  if (exit === undefined) return undefined;

  const hasTaken = [...takes.values()].some((take) => take < exit);
  const isGreedy = run.timeline.roots.length === 0 && !hasTaken;
  const followsQueen = visit.next.some(({ step }) => step >= steps[0]);
  const guard = steps
    .filter((step) => step <= exit)
    .flatMap((step) => testsAt(run, step))
    .at(-1);
  const afterQueen = isGreedy ? "recurses" : "continues";
  const part = partOf(search, guard, followsQueen ? afterQueen : "tries");
  return findingAt(run, exit, { kind: "left-loop", part, squares: [square] });
}

/** The loops of all calls share one variable. */
function movedCursor(search: Search, { next }: Visit, square: Square): Finding | undefined {
  const { run, board, lines } = search;
  const { timeline } = run;
  const name = board.variableFor(lines.across);
  const queen = next.at(-1);
  if (!name || !queen) return undefined;
  const children = timeline.children[timeline.callAt(queen.step)] ?? [];
  const below = children
    .map((call) => timeline.recording.calls[call])
    .find(({ firstStep }) => firstStep > queen.step);
  if (!below) return undefined;

  const [then, now] = [below.firstStep - 1, below.lastStep + 1].flatMap((at) =>
    variableAt(run, at, name),
  );
  if (!now || then.value === now.value) return undefined;
  const line = lineOfLoopAround(search, queen.step);
  return findingAt(run, now.step, {
    kind: "moved-cursor",
    part: "tries",
    line,
    squares: [square],
    change: [then, now],
  });
}

/** The search does not look at the next line at all. */
function stalled(search: Search, visit: Visit, square: Square): Finding | undefined {
  const { run, visits, board } = search;
  if (search.goesOn(visit)) return undefined;
  const working = visits.filter((each) => search.goesOn(each));
  const deciding = search.partingTest(visit);
  const { timeline } = run;
  const goesDown =
    board.queens.some(({ before }) => before.length > 0) ||
    timeline.roots.length < timeline.children.length;
  if (goesDown && !deciding) return undefined;

  const test = goesDown && deciding ? readTest(run, deciding) : undefined;
  const step = test?.step ?? visit.steps[0];
  const line = test?.line ?? run.timeline.siteAt(visit.queens.at(-1)!.step).line;
  const isPeer = ({ queens }: Visit): boolean => queens.length === visit.queens.length;
  const placesFirst = board.queens.some((queen) => attackerAmong(queen.before, queen));
  const ofPeers = placesFirst ? "rejects" : null;
  const ofDepth = working.some(isPeer) ? ofPeers : "stops";
  const part = partOf(search, deciding, goesDown ? ofDepth : "recurses");
  const stale = part === "rejects" ? blameLeftover(search, visit.queens.at(-1)!, step) : undefined;
  return (
    blameLevel(search, visit.queens, step) ??
    stale ??
    findingAt(run, step, { kind: "stalled", part, line, test, squares: [square] })
  );
}

/** Why a square is never come to, as far as the rest of the run shows it. */
function partOfSkipping(
  search: Search,
  visit: Visit,
  square: Square,
  hasLoop: boolean,
): Part | null {
  const { run, board, lines, events, takes } = search;
  const hasCursor = board.variableFor(lines.across) !== undefined;
  const isUsed = isEverUsed(search, square);
  if (run.timeline.roots.length === 0) {
    const [take] = takes.values();
    if (takes.size === 1 && board.queens.at(-1)!.step < take) return "continues";
    const neverGoesBack = max(board.queens.map(({ after }) => after.length)) === 1;
    if (neverGoesBack) return isUsed || hasCursor ? "recurses" : null;
  }
  // A loop that turns no square down is given only those that some other code has let through.
  const isFed =
    hasLoop && isUsed && visit.queens.length > 0 && events.every(({ kind }) => kind !== "reject");
  if (!isFed) return "tries";
  return hasCursor ? "rejects" : null;
}

function skipped(search: Search, visit: Visit, square: Square): Finding | undefined {
  const { run, board } = search;
  const noticedAt = lastStepsOf(search, visit).at(-1)!;
  const step = visit.steps.findLast((each) => each <= noticedAt)!;
  const placing = (visit.next.at(-1) ?? board.queens.at(-1)!).step;
  const part = partOfSkipping(search, visit, square, loopAround(run.codeAt(placing)) !== undefined);
  const line =
    search.picksSquares && part !== "continues" ? lineOfLoopAround(search, placing) : null;
  const leftover =
    part === "rejects" || part === null ? blameLeftover(search, square, step) : undefined;
  return (
    blameLevel(search, visit.queens, Infinity) ??
    leftover ??
    findingAt(run, step, { kind: "skipped", part, line, noticedAt, squares: [square] })
  );
}

export function everyFreeSquare(search: Search, visit: Visit): Finding | undefined {
  const [square] = missedSquares(search, visit);
  if (!square || endsTooSoon(search, visit)) return undefined;
  const refusal = refused(search, visit, square);
  if (!search.isOver(visit)) return refusal;

  const exit = leftLoop(search, visit, square);
  // An answer that differs from what half of the first line gave may have their mirror images in it.
  const mayMirror =
    visit.queens.length === 0 &&
    search.isHalved &&
    search.run.timeline.recording.check?.count !== search.takes.size;
  if (mayMirror && !exit) return undefined;
  return (
    refusal ??
    movedCursor(search, visit, square) ??
    exit ??
    stalled(search, visit, square) ??
    skipped(search, visit, square)
  );
}
