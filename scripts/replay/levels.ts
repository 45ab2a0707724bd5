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

/** Looks at the call that deals with the queen after these, up to a step. */
export function blameLevel(search: Search, queens: Queen[], until: number): Finding | undefined {
  const { run } = search;
  const { timeline } = run;
  const latest = queens.at(-1);
  const name = latest && timeline.roots.length > 0 && !search.isFreeForm && findLevel(search);
  const [then] = name ? variableAt(run, latest.step, name) : [];
  if (!then) return undefined;

  const isBelow = (step: number): boolean =>
    timeline.callAt(step) > timeline.callAt(then.step) && step <= until;
  const below = search
    .visitOf(queens)
    .steps.filter(isBelow)
    .flatMap((step) => variableAt(run, step, then.code));
  const now = below.find(({ value }) => Math.abs(Number(value) - Number(then.value)) !== 1);
  if (!now) return undefined;
  const { line } = timeline.siteAt(
    timeline.recording.calls[timeline.callAt(now.step)].firstStep - 1,
  );
  return findingAt(run, now.step, {
    kind: "wrong-level",
    part: "recurses",
    line,
    change: [then, now],
  });
}
