// The rules for a run as a whole: it throws nothing, it ends, and what it found comes back.
import { minBy, range } from "lodash";
import ts from "typescript";
import { parametersOfSearch } from "../../recording/board/coordinates";
import { isInSearchLoop } from "../../recording/search-loops";
import { textOf } from "../../recording/value";
import type { Observation, Watch } from "../../recording/watch";
import { isResult } from "../../recording/with-steps";
import { namesIn } from "../../source/names";
import {
  conditionOf,
  descendants,
  isAssignment,
  isLoop,
  lineOf,
  ownerOf,
  wordsIn,
} from "../../source/syntax";
import { type Finding, findingAt, type Seen } from "../finding";
import { blameStale, isInSlot, staleMarks } from "../marks";
import { scalarsIn, toSeen, variableAt } from "../readings";
import type { Search } from "../search";
import { resultOf } from "../takes";

/** A mark that is left in a drawing shows in the first board or the second. */
const TAKES_INSPECTED = 2;

/** Of an `if` or a loop, only the condition is a part of its own step. */
function scalarsAt(run: Watch, step: number): Seen[] {
  const code = run.codeAt(step);
  return scalarsIn(run, step, code && (conditionOf(code) ?? code));
}

export function throwsNothing(run: Watch): Finding | undefined {
  const { recording, lastStep } = run.timeline;
  const { stop, steps } = recording;
  if (stop?.kind !== "error") return undefined;
  // Where the same statement has worked before, it is a value that is new, and no name.
  const isFirstTime = steps.filter(([site]) => site === steps[lastStep][0]).length === 1;
  const lacksName =
    stop.message.startsWith("ReferenceError") || stop.message.includes("Cannot find module");
  const part =
    lacksName || (isFirstTime && stop.message.endsWith(" is not a function")) ? "names" : null;
  const values = part ? [] : scalarsAt(run, lastStep);
  const otherLine = run.timeline.siteAt(lastStep).line;
  return findingAt(run, lastStep, { kind: "throws", part, line: stop.line, otherLine, values });
}

export function argumentsOf(run: Watch, call: number): Seen[] {
  const { firstStep } = run.timeline.recording.calls[call];
  return parametersOfSearch(run.tree).flatMap((name) => variableAt(run, firstStep, name));
}

/** For a run that was cut short, and that gives no answer when it is left alone either. */
export function ends(run: Watch): Finding | undefined {
  const { timeline, tree } = run;
  const { stop, calls } = timeline.recording;
  if (stop?.kind === "depth") {
    const givenTo = (call: number): string =>
      JSON.stringify(argumentsOf(run, call).map(({ value }) => value));
    const nested = [...calls.keys()].filter((call) => !timeline.hasEnded(call)).slice(1);
    const repeat = nested.find((call) => givenTo(call) === givenTo(calls[call].parent));
    const call = repeat ?? nested.at(-1)!;
    const { firstStep } = calls[call];
    const { line } = timeline.siteAt(firstStep - 1);
    const kind = repeat === undefined ? "endless-calls" : "same-call";
    return findingAt(run, firstStep, {
      kind,
      part: repeat === undefined ? null : "recurses",
      line,
      values: argumentsOf(run, call),
    });
  }

  const loop = descendants(tree)
    .filter(isLoop)
    .find((each) => lineOf(each) === stop?.line);
  if (!loop || stop?.kind === "length") return undefined;
  const isInLoop = (step: number): boolean =>
    timeline.siteAt(step).offset === conditionOf(loop)?.getStart();
  const step = range(timeline.lastStep + 1).findLast(isInLoop);
  const values = step === undefined ? [] : scalarsAt(run, step);
  const part = isInSearchLoop(tree, loop.getStart()) ? "tries" : null;
  return findingAt(run, timeline.lastStep, {
    kind: "endless-loop",
    part,
    line: stop!.line,
    values,
  });
}

/** Where the answer is no number, the step that first makes a NaN. */
export function staysANumber(run: Watch): Finding | undefined {
  const { timeline } = run;
  const { fault } = timeline.recording.check ?? {};
  if (fault?.cause !== "wrong-type" || !["NaN", "undefined"].includes(fault.got)) return undefined;
  for (const step of range(timeline.lastStep)) {
    const name = timeline
      .changedBy(step)
      .find((each) => textOf(timeline.valueAt(step + 1, each)!) === "NaN");
    if (!name || timeline.callAt(step) !== timeline.callAt(step + 1)) continue;
    const [then, now] = [step, step + 1].flatMap((at) => variableAt(run, at, name));
    const values = run
      .observedAt(step)
      .filter(({ node }) => ts.isCallExpression(node))
      .map(toSeen);
    return findingAt(run, step, {
      kind: "not-a-number",
      part: "returns",
      change: [then, now],
      values,
    });
  }
  return undefined;
}

/** What a step returns, by default the last. Empty for a function's closing brace. */
export function answerOf(run: Watch, step = run.timeline.lastStep): Seen[] {
  const code = run.codeAt(step);
  const isOwn = ({ node }: Observation): boolean =>
    isResult(node) && (node === code || node.parent === code);
  return run.observedAt(step).filter(isOwn).map(toSeen);
}

/** The first call that gives back a smaller number than that of the boards taken below it. */
function findLoss({ run, takes }: Search): { step: number; below: number } | undefined {
  const losses = run.timeline.recording.calls.flatMap(({ firstStep, lastStep }, call) => {
    const below = [...takes.values()].filter((step) => firstStep <= step && step < lastStep).length;
    const result = resultOf(run, call);
    return typeof result === "number" && result < below ? { step: lastStep, below } : [];
  });
  return minBy(losses, "step");
}

/** A board that is drawn from a variable has all that is still in it. */
function blameDrawing(search: Search): Finding | undefined {
  const drawn = search.run.boards
    .filter(({ kind }) => kind !== "columns")
    .map(({ holder }) => holder.name);
  for (const step of [...search.takes.values()].slice(0, TAKES_INSPECTED)) {
    const mark = staleMarks(search, step).find(
      (each) => drawn.includes(each.name) && !isInSlot(search, each),
    );
    if (mark) return blameStale(search, step, mark);
  }
  return undefined;
}

export function comesBack(run: Watch, search: Search | null): Finding | undefined {
  const { fault } = run.timeline.recording.check ?? {};
  const takes = [...(search?.takes ?? [])];
  const atEnd = findingAt(run, run.timeline.lastStep, {
    kind: "wrong-result",
    part: "returns",
    values: answerOf(run),
    queens: [],
    leftovers: [],
  });
  if (!fault || fault.cause === "wrong-type") return fault ? atEnd : undefined;
  if (!search || takes.length === 0) return fault.cause === "malformed-board" ? atEnd : undefined;

  const tally = { boards: takes.length, isHalved: search.isHalved };
  // Where the boards are sorted out after the search, the fault may be in that.
  if (!takes.every(([visit]) => search.isSolution(visit))) return { ...atEnd, part: null, tally };
  const stale = fault.cause ? blameDrawing(search) : undefined;
  const loss = findLoss(search);
  const step = loss?.step ?? takes[0][1];
  const details = { values: answerOf(run, step), tally: { ...tally, below: loss?.below } };
  return (
    stale ??
    findingAt(run, step, {
      kind: loss ? "lost-count" : "wrong-result",
      part: "returns",
      ...details,
    })
  );
}

/** For a file that is right once and then wrong: a variable outside the function that it builds on. */
export function findLeak(run: Watch): Finding | undefined {
  const { timeline, tree } = run;
  for (const name of timeline.recording.names) {
    const [declaration] = namesIn(tree).get(name)?.declarations ?? [];
    const [then, now] = [0, timeline.lastStep].flatMap((step) => variableAt(run, step, name));
    if (!declaration || ownerOf(declaration) || !now || then.value === now.value) continue;

    const isReset = namesIn(tree)
      .get(name)!
      .assignments.some(
        ({ parent }) => isAssignment(parent) && !wordsIn(parent.right).includes(name),
      );
    if (isReset) continue;
    const line = lineOf(declaration);
    return findingAt(run, timeline.lastStep, {
      kind: "leak",
      part: "returns",
      line,
      change: [then, now],
      queens: [],
      leftovers: [],
    });
  }
  return undefined;
}
