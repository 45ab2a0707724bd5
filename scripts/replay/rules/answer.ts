// The rule for the answer: what the search has found comes back, and nothing else does.
import { minBy, range } from "lodash";
import ts from "typescript";
import { textOf } from "../../recording/value";
import type { Watch } from "../../recording/watch";
import { namesIn } from "../../source/names";
import { isAssignment, lineOf, ownerOf, wordsIn } from "../../source/syntax";
import { type Finding, findingAt } from "../finding";
import { blameStale, staleMarks } from "../marks";
import { changeOf, resultOf, toSeen } from "../readings";
import type { Search } from "../search";

/** A mark that is left in a drawing shows in the first board or the second. */
const TAKES_INSPECTED = 2;
const NO_BOARD = { queens: [], leftovers: [] };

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
    const calls = run.observedAt(step).filter(({ node }) => ts.isCallExpression(node));
    const change = changeOf(run, name, step, step + 1);
    return findingAt(run, step, "not-a-number", "returns", { change, values: calls.map(toSeen) });
  }
  return undefined;
}

/** The first call that gives back a smaller number than that of the boards taken inside it. */
function blameLoss({ run, takes }: Search): Finding | undefined {
  const losses = run.timeline.recording.calls.flatMap(({ firstStep, lastStep }, call) => {
    const boards = [...takes.values()].filter(
      (step) => firstStep <= step && step < lastStep,
    ).length;
    const result = resultOf(run, call);
    if (typeof result?.value !== "number" || result.value >= boards) return [];
    return findingAt(run, lastStep, "lost-count", "returns", {
      values: [toSeen(result)],
      tally: { boards },
    });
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
      ({ name, isInSlot }) => drawn.includes(name) && !isInSlot,
    );
    if (mark) return blameStale(search, step, mark);
  }
  return undefined;
}

export function comesBack(run: Watch, search: Search | null): Finding | undefined {
  const { fault } = run.timeline.recording.check ?? {};
  if (!fault) return undefined;
  const atEnd = findingAt(run, run.timeline.lastStep, "wrong-result", "returns", NO_BOARD);
  if (fault.cause === "wrong-type") return atEnd;
  if (!search?.takes.size) return fault.cause === "malformed-board" ? atEnd : undefined;

  const { takes, isHalved } = search;
  const tally = { boards: takes.size, isHalved };
  // Where the boards are sorted out after the search, the fault may be in that.
  if (!search.takesOnlySolutions) return { ...atEnd, part: null, tally };
  const [firstTake] = takes.values();
  const cause = fault.cause ? blameDrawing(search) : blameLoss(search);
  return cause ?? findingAt(run, firstTake, "wrong-result", "returns", { tally });
}

/** For a file that is right once and then wrong: a variable outside the function that it builds on. */
export function findLeak(run: Watch): Finding | undefined {
  const { timeline, tree } = run;
  for (const { text, declarations, assignments } of namesIn(tree).all) {
    const [declaration] = declarations;
    const change = changeOf(run, text, 0, timeline.lastStep);
    if (!declaration || ownerOf(declaration) || !change || change[0].value === change[1].value) {
      continue;
    }
    const isReset = assignments.some(
      ({ parent }) => isAssignment(parent) && !wordsIn(parent.right).includes(text),
    );
    if (isReset) continue;
    return findingAt(run, timeline.lastStep, "leak", "returns", {
      line: lineOf(declaration),
      change,
      ...NO_BOARD,
    });
  }
  return undefined;
}
