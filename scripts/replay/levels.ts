// The number by which a recursive search knows how far it is. A board is read wrongly unless that
// moves on by one with each queen, so it is asked first.
import { parametersOfSearch } from "../recording/board/coordinates";
import type { Queen } from "../recording/board/board";
import { isInteger } from "../recording/value";
import { masksIn } from "../source/names";
import { wordsIn } from "../source/syntax";
import { type Finding, findingAt } from "./finding";
import { testsAt, variableAt } from "./readings";
import type { Search } from "./search";

/** The one parameter, other than the size, that the first test of the first call asks about. */
function findLevel({ run, board, lines, n }: Search): string | undefined {
  const { timeline, tree } = run;
  const { calls } = timeline.recording;
  const [test] = timeline.ownSteps(0).flatMap((step) => testsAt(run, step));
  const isLevel = (name: string): boolean => {
    const given = calls.map(({ firstStep }) => timeline.valueAt(firstStep, name));
    const isAsked = test !== undefined && wordsIn(test.node).includes(name);
    const isNumber = given.every(isInteger) && !masksIn(tree).includes(name);
    return (
      (isAsked || name === board.variableFor(lines.along)) &&
      isNumber &&
      given.some((value) => value !== n)
    );
  };
  const levels = parametersOfSearch(tree).filter(isLevel);
  return levels.length === 1 ? levels[0] : undefined;
}

/** `step` is one at which the search deals with the queen after these. */
export function blameLevel(search: Search, queens: Queen[], step: number): Finding | undefined {
  const { run } = search;
  const latest = queens.at(-1);
  const call = run.timeline.recording.calls[run.timeline.callAt(step)];
  if (!latest || !call || call.firstStep <= latest.step || search.isFreeForm) return undefined;
  const name = findLevel(search);
  const [then, now] = [latest.step, step].flatMap((at) => (name ? variableAt(run, at, name) : []));
  if (!now || Math.abs(Number(now.value) - Number(then.value)) === 1) return undefined;
  const { line } = run.timeline.siteAt(call.firstStep - 1);
  return findingAt(run, step, {
    kind: "wrong-level",
    part: "recurses",
    line,
    squares: [latest],
    change: [then, now],
  });
}
