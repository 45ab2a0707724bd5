// The rules for each queen that is placed: one at a time, on the next line, once, and unattacked.
import ts from "typescript";
import { isOnBoard, isSameSquare } from "../../kata/boards";
import { attackerAmong, type Queen } from "../../recording/board/board";
import { isInSearchLoop } from "../../recording/search-loops";
import type { Observation } from "../../recording/watch";
import { isLoopTest } from "../../recording/with-steps";
import { isLoop, memoizeWeakly } from "../../source/syntax";
import { type Finding, findingAt, toSquare } from "../finding";
import { blameLevel } from "../levels";
import { blameLost, blameStale, isInSlot, staleMarks } from "../marks";
import { readTest, testsAt, variableAt } from "../readings";
import { keyOf, type Search, type SearchEvent, type Visit } from "../search";
import { lineOfLoopAround } from "./squares";

/** Rows that are one and the same array all gain the queen that is put into one. */
export function oneAtATime({ run }: Search, { step }: SearchEvent): Finding | undefined {
  for (const board of run.boards.filter(({ kind }) => kind === "grid")) {
    const move = [...board.moves].find(([at, { added }]) => at <= step && added.length > 1);
    if (!move) continue;
    const [at, { added }] = move;
    if (added.some(({ column }) => column !== added[0].column)) continue;
    const line = run.timeline.siteAt(at).line;
    return findingAt({ ...run, board }, at + 1, {
      kind: "several-queens",
      part: null,
      line,
      squares: added,
    });
  }
  return undefined;
}

export function onNextLine(search: Search, { square }: SearchEvent): Finding | undefined {
  const { run, board, lines } = search;
  const queen = square as Queen;
  const { step, before } = queen;
  // A search that starts on line 1 may count from 1, unless it is seen to take boards without line 0.
  const mayCountFromOne = !lines.fit(board.queens[0]) && search.takes.size === 0;
  if (search.isFreeForm || mayCountFromOne || lines.fit(queen)) return undefined;

  const stale = staleMarks(search, step).filter(
    (mark) => mark.name === board.holder.name && !isInSlot(search, mark),
  );
  // The first queen's line is chosen where the search is started.
  const start = before.length === 0 ? run.timeline.recording.calls[0]?.firstStep : undefined;
  const { line } = run.timeline.siteAt(start ? start - 1 : step);
  return (
    blameLevel(search, before, step) ??
    blameLost(search, board.chosenFor(run.timeline.callAt(step)), step) ??
    blameStale(search, step, board.kind === "list" ? stale[0] : undefined) ??
    findingAt(run, step + 1, {
      kind: "wrong-line",
      part: "recurses",
      line,
      squares: [...before.slice(-1), queen],
    })
  );
}

/** The loop of a call may take back its own queens, and none of those that it was given. */
export function keepsGiven(
  { run, board }: Search,
  { step, square }: SearchEvent,
): Finding | undefined {
  const { timeline, tree } = run;
  const wasGiven =
    board.chosenFor(timeline.callAt(step)).includes(square as Queen) &&
    !timeline.isReturn(step + 1);
  if (!wasGiven || !isInSearchLoop(tree, timeline.siteAt(step).offset)) return undefined;
  const [then, now] = [step, step + 1].flatMap((at) => variableAt(run, at, board.holder.name));
  return (
    now &&
    findingAt(run, step, {
      kind: "lost-mark",
      part: "undoes",
      squares: [square],
      change: [then, now],
    })
  );
}

/** The same queens in another order, or a solution that has been taken before. */
export function onlyOnce(search: Search, { kind, step, visit }: SearchEvent): Finding | undefined {
  const earlier = search.firstVisitTo(keyOf(visit.queens));
  const isReordered = visit.queens.some((queen, i) => !isSameSquare(queen, earlier.queens[i]));
  const isRetaken =
    kind === "take" && earlier !== visit && search.takes.has(earlier) && search.isSolution(visit);
  if (!isReordered && !isRetaken) return undefined;
  const parting = visit.queens.find((queen, i) => queen !== earlier.queens[i])!;
  const line = lineOfLoopAround(search, parting.step);
  return findingAt(search.run, step, {
    kind: "repeated",
    part: isReordered ? "tries" : null,
    line,
    queens: visit.queens.map(toSquare),
  });
}

export function onTheBoard(search: Search, { square }: SearchEvent): Finding | undefined {
  const { run, n } = search;
  const queen = square as Queen;
  if (isOnBoard(queen, n)) return undefined;
  const isPastLastLine = queen.before.length >= n;
  const line = lineOfLoopAround(search, queen.step);
  return (
    blameLevel(search, queen.before, queen.step) ??
    findingAt(run, queen.step + 1, {
      kind: "off-board",
      part: isPastLastLine ? "stops" : "tries",
      line,
      squares: [queen],
    })
  );
}

/** Some searches fill every board, and sort them out only then. */
const testsLast = memoizeWeakly((search: Search): boolean => {
  const { visits, takes, n, run } = search;
  const full = visits.filter(({ queens }) => queens.length === n);
  const taken = full.filter((visit) => takes.has(visit));
  const count = run.timeline.recording.check?.count ?? 0;
  // Calls that take no board have no base case yet, but loops that take none may have dropped all.
  const mayDrop = taken.length > 0 || run.timeline.roots.length === 0;
  const dropsSome = mayDrop && (taken.length < full.length || (count > 0 && count < taken.length));
  const isGivenUp = (visit: Visit): boolean =>
    visit.queens.length < n && !search.goesOn(visit) && search.isOver(visit);
  const looksAtAll = search.events.every(
    ({ kind, visit, square }) =>
      kind !== "reject" ||
      visit.queens.some((queen) => queen.row === square.row || queen.column === square.column),
  );
  return dropsSome && looksAtAll && !visits.some(isGivenUp);
});

/** Of the tests that a queen has passed, one that turns other squares down, or else the only one. */
function findGate(search: Search, queen: Queen, until: number): Observation | undefined {
  const { run, gates } = search;
  const look = search.visitOf(queen.before).looks.findLast((each) => isSameSquare(each, queen));
  const ownSteps = search.visitOf([...queen.before, queen]).steps.filter((step) => step <= until);
  const before = look?.tests.filter(({ step }) => step <= queen.step) ?? [];
  const after = ownSteps.flatMap((step) => testsAt(run, step));

  const choices = before.filter(({ node }) => !isLoopTest(node) && ts.findAncestor(node, isLoop));
  const helped = after.filter((test) => !isLoopTest(test.node) && readTest(run, test).returnedOn);
  return before.findLast(({ node }) => gates.has(node)) ?? choices.at(-1) ?? helped[0];
}

export function unattacked(
  search: Search,
  { kind, step, visit }: SearchEvent,
): Finding | undefined {
  const { run } = search;
  const queen = visit.queens.find((each) => attackerAmong(each.before, each));
  if (!queen) return undefined;
  const isLast = testsLast(search);
  const count = run.timeline.recording.check?.count ?? Infinity;
  if (isLast && (kind !== "take" || count < search.takes.size)) return undefined;

  const attacker = attackerAmong(queen.before, queen)!;
  const gate = findGate(search, isLast ? visit.queens.at(-1)! : queen, step);
  const test = gate && readTest(run, gate);
  const placing = search.picksSquares ? run.timeline.siteAt(isLast ? step : queen.step).line : null;
  const line = test?.line ?? placing;
  const details = { kind: "attacked", part: "rejects", line, test } as const;
  return (
    blameLevel(search, queen.before, queen.step) ??
    blameLost(search, [attacker], gate?.step ?? queen.step) ??
    findingAt(run, isLast ? step : queen.step + 1, { ...details, squares: [attacker, queen] })
  );
}
