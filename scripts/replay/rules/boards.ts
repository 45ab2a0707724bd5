// The rule for the base case: a full board, and only a full board, is taken as a solution.
import { arePeaceful } from "../../recording/board/board";
import type { Observation } from "../../recording/watch";
import { isLoopTest } from "../../recording/with-steps";
import { findSearch } from "../../source/calls";
import { lineOf, wordsIn } from "../../source/syntax";
import { type Finding, findingAt } from "../finding";
import { blameLevel } from "../levels";
import { blameStale, isInSlot, staleMarks } from "../marks";
import { readTest, testsAt } from "../readings";
import type { Search, SearchEvent, Visit } from "../search";

/** Where others with as many queens go on, or none ever does, this is no base case. */
export function endsTooSoon(search: Search, visit: Visit): boolean {
  const { length } = visit.queens;
  if (length < 2 || length >= search.n || !search.takes.has(visit)) return false;
  return !search.visits.some((each) => each.queens.length === length && search.goesOn(each));
}

/** A mark of a queen who has gone, in a variable that the test asks about. */
function blameAsked(search: Search, test: Observation | undefined): Finding | undefined {
  if (!test) return undefined;
  const marks = staleMarks(search, test.step).filter((mark) => !isInSlot(search, mark));
  return blameStale(
    search,
    test.step,
    marks.find(({ name }) => wordsIn(test.node).includes(name)),
  );
}

export function onlyFull(search: Search, { step, visit }: SearchEvent): Finding | undefined {
  const { run, n } = search;
  const { queens } = visit;
  if (!endsTooSoon(search, visit) || !arePeaceful(queens, n)) return undefined;

  const guard = search.partingTest(visit);
  const test = guard && readTest(run, guard);
  const { line } = run.timeline.siteAt(step);
  return (
    blameLevel(search, queens, step) ??
    blameAsked(search, guard) ??
    findingAt(run, step, {
      kind: "short-board",
      part: "stops",
      line: test?.line ?? line,
      otherLine: line,
      test,
    })
  );
}

export function everyFull(search: Search, visit: Visit): Finding | undefined {
  const { run, takes } = search;
  const { check } = run.timeline.recording;
  const isSeenThrough = search.isOver(visit) || search.goesOn(visit);
  // Boards that are in the answer were taken somehow, even if no step shows it.
  const isTakenUnseen = takes.size === 0 && (check?.count ?? 0) > 0;
  if (!search.isSolution(visit) || takes.has(visit) || !isSeenThrough || isTakenUnseen) {
    return undefined;
  }

  const tests = visit.steps.flatMap((step) => testsAt(run, step));
  const firstLook = visit.looks[0]?.tests[0].step ?? Infinity;
  const asked = tests.filter(({ step, node }) => step < firstLook && !isLoopTest(node));
  const test = asked[0] && readTest(run, asked[0]);
  const step = test?.step ?? visit.steps[0];
  const line =
    test?.line ??
    (run.timeline.roots.length > 0
      ? lineOf(findSearch(run.tree)!)
      : run.timeline.siteAt(visit.queens.at(-1)!.step).line);
  const part = takes.size === 0 ? "stops" : null;
  return (
    blameAsked(search, asked[0]) ?? findingAt(run, step, { kind: "not-taken", part, line, test })
  );
}
