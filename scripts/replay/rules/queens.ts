// The rules for each queen that is placed: one at a time, on the next line, once, and unattacked.
import ts from "typescript";
import { isOnBoard, isSameSquare } from "../../kata/boards";
import { attackerAmong, type Queen } from "../../recording/board/board";
import { isInSearchLoop } from "../../recording/search-loops";
import type { Observation } from "../../recording/watch";
import { isLoopTest } from "../../recording/with-steps";
import { isLoop, memoizeWeakly } from "../../source/syntax";
import type { SearchEvent } from "../events";
import { type Finding, findingAt } from "../finding";
import { blameLevel } from "../levels";
import { blameLost, blameStale, staleMarks } from "../marks";
import { changeOf, readTest } from "../readings";
import type { Search } from "../search";
import { lookAt } from "../visits";
import { lineOfLoopAround } from "./loops";

/** Rows that are one and the same array all gain the queen that is put into one. */
export function oneAtATime({ run }: Search, { step }: SearchEvent): Finding | undefined {
  const board = run.boards.find(({ kind }) => kind === "grid");
  const [first] = board?.queens ?? [];
  if (!board || !first || first.step > step) return undefined;
  const squares = board.moves.get(first.step)!.added;
  if (squares.length < 2 || squares.some(({ column }) => column !== first.column)) return undefined;
  const line = run.timeline.lineAt(first.step);
  return findingAt({ ...run, board }, first.step + 1, "several-queens", null, { line, squares });
}

export function onNextLine(search: Search, event: SearchEvent): Finding | undefined {
  const { run, board, lines } = search;
  const { timeline } = run;
  const queen = event.square as Queen;
  const { step, before } = queen;
  // A search that starts on line 1 may count from 1, unless it is seen to take boards without line 0.
  const mayCountFromOne = !lines.fit(board.queens[0]) && search.takes.size === 0;
  if (search.isFreeForm || mayCountFromOne || lines.fit(queen)) return undefined;

  const shifting = staleMarks(search, step).find(
    ({ name, isInSlot }) => board.kind === "list" && name === board.holder.name && !isInSlot,
  );
  // The first queen's line is chosen where the search is started.
  const isStart = before.length === 0 && timeline.hasCalls;
  const line = timeline.lineAt(
    isStart ? Math.max(0, timeline.recording.calls[0].firstStep - 1) : step,
  );
  return (
    blameLevel(search, before, step) ??
    blameLost(search, board.chosenFor(timeline.callAt(step)), step) ??
    keepsGiven(search, event) ??
    blameStale(search, step, shifting) ??
    findingAt(run, step + 1, "wrong-line", "recurses", {
      line,
      squares: [...before.slice(-1), queen],
    })
  );
}

/** The loop of a call may take back its own queens, and none of those that it was given. */
export function keepsGiven({ run, board }: Search, { step }: SearchEvent): Finding | undefined {
  const { timeline, tree } = run;
  const given = board.chosenFor(timeline.callAt(step));
  const square = board.moves.get(step)!.removed.find((queen) => given.includes(queen));
  const isInLoop =
    isInSearchLoop(tree, timeline.siteAt(step).offset) && !timeline.isReturn(step + 1);
  if (!square || !isInLoop) return undefined;
  const change = changeOf(run, board.holder.name, step, step + 1);
  return change && findingAt(run, step, "lost-mark", "undoes", { squares: [square], change });
}

/** The same queens in another order, or a solution that has been taken before. */
export function onlyOnce(search: Search, { kind, step, visit }: SearchEvent): Finding | undefined {
  const [earlier] = search.visitsLike(visit);
  const parting = visit.queens.find((queen, i) => queen !== earlier.queens[i]);
  const isReordered = visit.queens.some((queen, i) => !isSameSquare(queen, earlier.queens[i]));
  const isRetaken = kind === "take" && search.takes.has(earlier) && search.isSolution(visit);
  if (!parting || !(isReordered || isRetaken)) return undefined;
  const line = lineOfLoopAround(search, parting.step);
  return findingAt(search.run, step, "repeated", isReordered ? "tries" : null, {
    line,
    queens: visit.queens,
  });
}

export function onTheBoard(search: Search, { square }: SearchEvent): Finding | undefined {
  const { run, n } = search;
  const { step, before } = square as Queen;
  if (isOnBoard(square, n)) return undefined;
  const part = before.length >= n ? "stops" : "tries";
  const line = lineOfLoopAround(search, step);
  return (
    blameLevel(search, before, step) ??
    findingAt(run, step + 1, "off-board", part, { line, squares: [square] })
  );
}

/** Some searches fill every board, and sort them out only then. */
const testsLast = memoizeWeakly((search: Search): boolean => {
  const { visits, takes, working, events, n, run } = search;
  const full = visits.filter(({ queens }) => queens.length === n);
  const taken = full.filter((visit) => takes.has(visit)).length;
  const count = run.timeline.recording.check?.count ?? 0;
  // Calls that take no board have no base case yet, but loops that take none may have dropped all.
  if (taken === 0 && run.timeline.hasCalls) return false;
  const dropsBoards = taken < full.length || (count > 0 && count < taken);

  const dropsQueen = visits.some(
    (visit) => visit.queens.length < n && !working.has(visit) && search.isOver(visit),
  );
  const rejections = events.filter(({ kind }) => kind === "reject");
  const mindsDiagonals = rejections.some(({ visit, square }) =>
    visit.queens.every(({ row, column }) => row !== square.row && column !== square.column),
  );
  return dropsBoards && !dropsQueen && !mindsDiagonals;
});

/** Of the tests that a queen has passed: one that turns other squares down, or her loop's last, or a helper. */
function findGate(search: Search, queen: Queen, until: number): Observation | undefined {
  const isChoice = ({ node }: Observation): boolean => !isLoopTest(node);
  const look = lookAt(search.visitOf(queen.before), queen);
  const before = look?.tests.filter(({ step }) => step <= queen.step) ?? [];
  const after = search.visitOf([queen]).tests.filter(({ step }) => step <= until);
  return (
    before.findLast(({ node }) => search.gates.has(node)) ??
    before.filter(isChoice).findLast(({ node }) => ts.findAncestor(node, isLoop)) ??
    after.filter(isChoice).find((test) => readTest(search.run, test).returnedOn)
  );
}

export function unattacked(
  search: Search,
  { kind, step, visit }: SearchEvent,
): Finding | undefined {
  const { run, takes } = search;
  const queen = visit.queens.find((each) => attackerAmong(each.before, each));
  if (!queen) return undefined;
  const isLast = testsLast(search);
  const reachesAnswer =
    kind === "take" && (run.timeline.recording.check?.count ?? Infinity) >= takes.size;
  if (isLast && !reachesAnswer) return undefined;

  const attacker = attackerAmong(queen.before, queen)!;
  const tested = isLast ? visit.queens.at(-1)! : queen;
  const gate = findGate(search, tested, step);
  const test = gate && readTest(run, gate);
  const placing = search.picksSquares ? run.timeline.lineAt(tested.step) : null;
  const details = { line: test?.line ?? placing, test, squares: [attacker, queen] };
  return (
    blameLevel(search, queen.before, queen.step) ??
    blameLost(search, [attacker], gate?.step ?? queen.step) ??
    findingAt(run, tested.step + 1, "attacked", "rejects", details)
  );
}
