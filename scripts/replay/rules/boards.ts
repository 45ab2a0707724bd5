// The rule for the base case: a full board, and only a full board, is taken as a solution.
import { arePeaceful } from "../../recording/board/board";
import type { Observation } from "../../recording/watch";
import { isLoopTest } from "../../recording/with-steps";
import { findSearch } from "../../source/calls";
import { lineOf, wordsIn } from "../../source/syntax";
import type { SearchEvent } from "../events";
import { type Finding, findingAt } from "../finding";
import { blameLevel } from "../levels";
import { blameStale, staleMarks } from "../marks";
import { firstUnusual, readTest } from "../readings";
import type { Search } from "../search";
import type { Visit } from "../visits";

/** Where others with as many queens go on, this is no base case. */
export function endsTooSoon(search: Search, visit: Visit): boolean {
  const isShort = visit.queens.length < search.n;
  return isShort && search.takes.has(visit) && !search.goesOnAtDepthOf(visit);
}

/** A mark of a queen who has gone, in a variable that the test asks about. */
function blameAsked(search: Search, test: Observation | undefined): Finding | undefined {
  if (!test) return undefined;
  const asked = wordsIn(test.node);
  const mark = staleMarks(search, test.step).find(
    ({ name, isInSlot }) => !isInSlot && asked.includes(name),
  );
  return blameStale(search, test.step, mark);
}

export function onlyFull(search: Search, { step, visit }: SearchEvent): Finding | undefined {
  const { run, n } = search;
  if (!endsTooSoon(search, visit) || !arePeaceful(visit.queens, n)) return undefined;
  const guard = search.partingTest(visit);
  const test = guard && readTest(run, guard);
  const otherLine = run.timeline.lineAt(step);
  return (
    blameLevel(search, visit.queens, step) ??
    blameAsked(search, guard) ??
    findingAt(run, step, "short-board", "stops", { line: test?.line ?? otherLine, otherLine, test })
  );
}

export function everyFull(search: Search, visit: Visit): Finding | undefined {
  const { run, takes } = search;
  const { timeline, tree } = run;
  if (!search.isSolution(visit) || takes.has(visit)) return undefined;
  const isSeenThrough = search.isOver(visit) || search.goesOn(visit);
  // Boards that are in the answer were taken somehow, even if no step shows it.
  const isTakenUnseen = takes.size === 0 && (timeline.recording.check?.count ?? 0) > 0;
  if (!isSeenThrough || isTakenUnseen) return undefined;

  const firstLook = visit.looks[0]?.tests[0].step ?? Infinity;
  const firstTest = visit.tests.find(({ step, node }) => step < firstLook && !isLoopTest(node));
  const guard = takes.size === 0 ? firstTest : firstUnusual([...takes.keys()])(visit);
  const test = guard && readTest(run, guard);
  const lineWithoutTest = timeline.hasCalls
    ? lineOf(findSearch(tree)!)
    : timeline.lineAt(visit.queens.at(-1)!.step);
  const details = { line: test?.line ?? lineWithoutTest, test };
  const part = takes.size === 0 ? "stops" : null;
  return (
    blameAsked(search, guard) ??
    findingAt(run, test?.step ?? visit.steps[0], "not-taken", part, details)
  );
}
