// The rules for how a run ends: it throws nothing, and it does not go on for ever.
import { isEqual, map, range } from "lodash";
import { isInSearchLoop } from "../../recording/search-loops";
import type { Watch } from "../../recording/watch";
import { conditionOf, descendants, isLoop, lineOf } from "../../source/syntax";
import { type Finding, findingAt } from "../finding";
import { argumentsOf, scalarsIn } from "../readings";

export function throwsNothing(run: Watch): Finding | undefined {
  const { timeline } = run;
  const { lastStep } = timeline;
  const { stop, steps } = timeline.recording;
  if (stop?.kind !== "error") return undefined;
  const { message, line } = stop;
  // Where the same statement has worked before, it is a value that is new, and no name.
  const isFirstTime = steps.filter(([site]) => site === steps[lastStep][0]).length === 1;
  const lacksFunction = isFirstTime && message.endsWith(" is not a function");
  if (
    lacksFunction ||
    message.startsWith("ReferenceError") ||
    message.includes("Cannot find module")
  ) {
    return findingAt(run, lastStep, "throws", "names", { line });
  }

  const code = run.codeAt(lastStep);
  // Of an `if` or a loop, only the condition is a part of its own step.
  const values = scalarsIn(run, lastStep, code && (conditionOf(code) ?? code));
  return findingAt(run, lastStep, "throws", null, {
    line,
    otherLine: timeline.lineAt(lastStep),
    values,
  });
}

/** The first call that is given what its caller was, or else the deepest. */
function blameCalls(run: Watch): Finding {
  const { timeline } = run;
  const { calls } = timeline.recording;
  const givenTo = (call: number): unknown => map(argumentsOf(run, call), "value");
  const nested = [...calls.keys()].filter((call) => !timeline.hasEnded(call)).slice(1);
  const repeat = nested.find((call) => isEqual(givenTo(call), givenTo(calls[call].parent)));
  const call = repeat ?? nested.at(-1)!;
  const { firstStep, parent } = calls[call];
  const values = [parent, call].flatMap((each) => argumentsOf(run, each));
  const part = repeat === undefined ? null : "recurses";
  return findingAt(run, firstStep, "endless-calls", part, {
    line: timeline.lineAt(firstStep - 1),
    values,
  });
}

/** For a run that was cut short, and that gives no answer when it is left alone either. */
export function ends(run: Watch): Finding | undefined {
  const { timeline, tree } = run;
  const { kind, line } = timeline.recording.stop!;
  if (kind === "depth") return blameCalls(run);
  const loop = descendants(tree).find((node) => isLoop(node) && lineOf(node) === line);
  if (!loop || kind === "length") return undefined;

  const condition = conditionOf(loop);
  const lastTest = range(timeline.lastStep + 1).findLast((step) => run.codeAt(step) === condition);
  const values = lastTest === undefined ? [] : scalarsIn(run, lastTest, condition);
  const part = isInSearchLoop(tree, loop.getStart()) ? "tries" : null;
  return findingAt(run, timeline.lastStep, "endless-loop", part, { line, values });
}
