// The rule for the base case: a full board, and only a full board, is taken as a solution.
import { arePeaceful } from "../../recording/board/board";
import { isLoopTest } from "../../recording/with-steps";
import { wordsIn } from "../../source/syntax";
import { type Finding, findingAt } from "../finding";
import { blameLevel } from "../levels";
import { blameStale, isWrittenOver, staleMarks } from "../marks";
import { readTest, testsAt } from "../readings";
import type { Search, SearchEvent, Visit } from "../search";

export function onlyFull(search: Search, { step, visit }: SearchEvent): Finding | undefined {
  const { run, visits, n } = search;
  const { queens } = visit;
  const peers = visits.filter((each) => each.queens.length === queens.length);
  // Where others with as many queens go on, or none ever does, this is no base case.
  const isBaseCase = queens.length > 1 && !peers.some((each) => search.goesOn(each));
  if (queens.length >= n || !isBaseCase || !arePeaceful(queens, n)) return undefined;

  const guard = search.partingTest(visit);
  const test = guard && readTest(run, guard);
  const { line } = run.timeline.siteAt(step);
  const stale = staleMarks(search, step).find(
    ({ name }) => guard && wordsIn(guard.node).includes(name) && !isWrittenOver(search, name),
  );
  return (
    blameLevel(search, queens, step) ??
    blameStale(search, step, stale) ??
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
  if (!search.isSolution(visit) || takes.has(visit) || !isSeenThrough || isTakenUnseen)
    return undefined;

  const tests = visit.steps.flatMap((step) => testsAt(run, step));
  const firstLook = visit.looks[0]?.tests[0].step ?? Infinity;
  const asked = tests.filter(({ step, node }) => step < firstLook && !isLoopTest(node));
  const test = asked[0] && readTest(run, asked[0]);
  const step = test?.step ?? visit.steps[0];
  const stale = staleMarks(search, step).find(
    ({ name }) => test && wordsIn(asked[0].node).includes(name) && !isWrittenOver(search, name),
  );
  const line = test?.line ?? run.timeline.siteAt(visit.steps.at(0)!).line;
  const part = takes.size === 0 ? "stops" : null;
  return (
    blameStale(search, step, stale) ?? findingAt(run, step, { kind: "not-taken", part, line, test })
  );
}
