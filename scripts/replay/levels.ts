// The number by which a recursive search knows how far it is. A board is read wrongly unless that
// moves on by one with each queen, so it is asked first.
import { parametersOfSearch } from "../recording/board/coordinates";
import type { Queen } from "../recording/board/board";
import { isInteger } from "../recording/value";
import { masksIn } from "../source/names";
import { memoizeWeakly, wordsIn } from "../source/syntax";
import { type Finding, findingAt } from "./finding";
import { changeOf, testsAt } from "./readings";
import type { Search } from "./search";

/** The one parameter, other than the size, that the first test of the first call asks about. */
const findLevel = memoizeWeakly(({ run, board, lines, n }: Search): string | undefined => {
  const { timeline, tree } = run;
  const [test] = timeline.ownSteps(0).flatMap((step) => testsAt(run, step));
  function isLevel(name: string): boolean {
    const given = timeline.recording.calls.map(({ firstStep }) =>
      timeline.valueAt(firstStep, name),
    );
    const isAsked = test !== undefined && wordsIn(test.node).includes(name);
    const namesLine = name === board.variableFor(lines.along);
    const isNumber = given.every(isInteger) && !masksIn(tree).includes(name);
    return (isAsked || namesLine) && isNumber && given.some((value) => value !== n);
  }
  const levels = parametersOfSearch(tree).filter(isLevel);
  return levels.length === 1 ? levels[0] : undefined;
});

/** Looks at the call that deals with the queen after these, up to a step. */
export function blameLevel(search: Search, queens: Queen[], until: number): Finding | undefined {
  const { run } = search;
  const { timeline } = run;
  const latest = queens.at(-1);
  const name = timeline.hasCalls && !search.isFreeForm && findLevel(search);
  if (!latest || !name) return undefined;

  for (const step of search.visitOf(queens).steps) {
    const call = timeline.callAt(step);
    const change = changeOf(run, name, latest.step, step);
    if (!change || call <= timeline.callAt(latest.step) || step > until) continue;
    const [then, now] = change.map(({ value }) => Number(value));
    if (Math.abs(now - then) === 1) continue;
    const line = timeline.lineAt(timeline.recording.calls[call].firstStep - 1);
    return findingAt(run, step, "wrong-level", "recurses", { line, change });
  }
  return undefined;
}
