// The rule for each board that is not full: every free square of its next line gets a queen. Where
// one never does, the run shows what stood in her way: a test, the loop, or the lack of a next level.
import { attacks, type Square } from "../../kata/boards";
import { arePeaceful, attackerAmong } from "../../recording/board/board";
import type { Observation } from "../../recording/watch";
import { operandsOf } from "../../recording/with-steps";
import { memoizeWeakly, operatorOf } from "../../source/syntax";
import { type Finding, findingAt, type Part } from "../finding";
import { blameLevel } from "../levels";
import { blameStale, staleMarks } from "../marks";
import { endsLoop, readTest } from "../readings";
import type { Search } from "../search";
import { lookAt, type Visit } from "../visits";
import { endsTooSoon } from "./boards";
import { asksForSolution, isEverUsed, leftLoop, movedCursor, skipped } from "./loops";

const BOUNDS = ["<", "<=", ">", ">="];

function missedSquares(search: Search, visit: Visit): Square[] {
  const { lines, n, board } = search;
  const { queens } = visit;
  const areInLine = [board.queens[0], ...queens].every((queen) => lines.fit(queen));
  if (search.isFreeForm || !areInLine || queens.length >= n || !arePeaceful(queens, n)) return [];
  const free = search.nextSquares(visit).filter((square) => !attackerAmong(queens, square));
  return free.filter((square) => !search.leadsOn(visit, square) && !search.mayCount(visit, square));
}

/** Slots that are left over are harmless, unless one attacks each free square that is missed. */
const readsOldSlots = memoizeWeakly((search: Search): boolean => {
  const { along } = search.lines;
  function isShadowed(visit: Visit, square: Square): boolean {
    const step = lookAt(visit, square)?.tests[0].step ?? visit.steps.at(-1);
    const standing = step === undefined ? [] : search.board.scenes[step].standing;
    return standing.some((queen) => queen[along] !== square[along] && attacks(queen, square));
  }
  const over = search.visits.filter((visit) => search.isOver(visit));
  return over.every((visit) =>
    missedSquares(search, visit).every((square) => isShadowed(visit, square)),
  );
});

/** A mark of a queen who has gone, and who attacks the square. */
function blameLeftover(search: Search, square: Square, step: number): Finding | undefined {
  const { along } = search.lines;
  const marks = staleMarks(search, step).filter(({ queen }) => attacks(queen, square));
  const fromOtherLines = marks.filter(({ queen }) => queen[along] !== square[along]);
  const mark =
    fromOtherLines.find(({ isInSlot }) => !isInSlot || readsOldSlots(search)) ??
    marks.find(({ isInSlot }) => !isInSlot);
  return blameStale(search, step, mark, square);
}

function partOfRefusal(search: Search, test: Observation, square: Square): Part | null {
  if (asksForSolution(search, test)) return "continues";
  if (endsLoop(test)) return "tries";
  const operands = operandsOf(test.node);
  const cursor = operands.find((operand) => operand.getText() === search.cursor);
  const isBound =
    cursor && (BOUNDS.includes(operatorOf(cursor.parent)) || !isEverUsed(search, square));
  if (!isBound) return "rejects";
  const asksMore = operands.some(({ parent }) => parent !== cursor.parent);
  return asksMore ? null : "tries";
}

function refused(search: Search, visit: Visit, square: Square): Finding | undefined {
  const deciding = search.refusalOf(visit, square);
  if (!deciding) return undefined;
  const test = readTest(search.run, deciding);
  const part = partOfRefusal(search, deciding, square);
  return findingAt(search.run, test.step, "refused", part, {
    line: test.line,
    test,
    squares: [square],
  });
}

function partOfStalling(search: Search, visit: Visit, test: Observation): Part | null {
  const { run, board } = search;
  if (asksForSolution(search, test)) return "continues";
  // A test between a queen and the call that should follow her is no base case.
  const precedesCall = run.timeline.hasCalls && run.timeline.children.flat().length === 0;
  if (precedesCall) return null;
  if (!search.goesOnAtDepthOf(visit)) return "stops";
  const testsAfterPlacing = board.queens.some((queen) => attackerAmong(queen.before, queen));
  return testsAfterPlacing ? "rejects" : null;
}

/** The search does not look at the next line at all. */
function stalled(search: Search, visit: Visit, square: Square): Finding | undefined {
  const { run, board } = search;
  if (search.goesOn(visit)) return undefined;
  const hasWayDown = run.timeline.hasCalls || board.queens.some(({ after }) => after.length > 0);
  if (!hasWayDown) {
    const line = run.timeline.lineAt(visit.queens.at(-1)!.step);
    return findingAt(run, visit.steps[0], "stalled", "recurses", { line, squares: [square] });
  }

  const deciding = search.partingTest(visit);
  if (!deciding) return undefined;
  const test = readTest(run, deciding);
  const part = partOfStalling(search, visit, deciding);
  return findingAt(run, test.step, "stalled", part, { line: test.line, test, squares: [square] });
}

function findObstacle(search: Search, visit: Visit, square: Square): Finding | undefined {
  const refusal = refused(search, visit, square);
  if (!search.isOver(visit)) return refusal;

  const exit = leftLoop(search, visit, square);
  // An answer that differs from what half of the first line gave may have their mirror images in it.
  const isWeighted = search.run.timeline.recording.check?.count !== search.takes.size;
  if (visit.queens.length === 0 && search.isHalved && isWeighted && !exit) return undefined;
  return (
    refusal ??
    movedCursor(search, visit, square) ??
    exit ??
    stalled(search, visit, square) ??
    skipped(search, visit, square)
  );
}

export function everyFreeSquare(search: Search, visit: Visit): Finding | undefined {
  const [square] = missedSquares(search, visit);
  const finding =
    square && !endsTooSoon(search, visit) ? findObstacle(search, visit, square) : undefined;
  if (!finding || finding.part === "continues") return finding;

  // A test is only as good as what it is given.
  const { kind, part, step } = finding;
  const tested = kind === "stalled" ? visit.queens.at(-1)! : square;
  const leftover =
    part === "rejects" || part === null ? blameLeftover(search, tested, step) : undefined;
  return (
    blameLevel(search, visit.queens, kind === "refused" ? step : Infinity) ?? leftover ?? finding
  );
}
