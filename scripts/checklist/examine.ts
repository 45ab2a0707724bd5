// Gathers the evidence for the checklist: from the compiler, and from runs on small boards.
import { asSolutionFailure, ignoreFailure } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { Camera } from "../recording/record";
import type { Watch } from "../recording/watch";
import type { SolutionProcess } from "../runner/solution-process";
import { compileUnchecked } from "../source/compile";
import { withinLimits } from "../source/limits";
import { edited, type Program } from "../source/program";
import { findUnknownNames, respell, type UnknownName } from "../source/unknown-names";
import { findBreakdown } from "./breakdown";
import { type Checklist, markParts, NOTHING_SEEN, PART_NAMES, type PartName } from "./checklist";
import type { Fault } from "./part";
import { cannotRun, describeUnused, mattersTo, namesAreUnknown } from "./parts/names";

export interface Examination {
  checklist: Checklist;
  /** Every run that was watched gave the right answer. */
  isRight: boolean;
  /** A fault that may be in none of the parts, such as a loop that never ends. */
  breakdown: Fault | null;
  /** It parses, but uses names that do not exist. */
  hasUnknownNames: boolean;
  /** The other parts were seen with the nearest known names in the place of these. */
  respelt: UnknownName[];
  /** What is worth knowing, and is no fault. */
  advice: string | null;
}

export const UNEXAMINED: Examination = {
  checklist: NOTHING_SEEN,
  isRight: false,
  breakdown: null,
  hasUnknownNames: false,
  respelt: [],
  advice: null,
};

/** Four has two solutions, five has one with no dead end before it, and six has deep dead ends. */
const SIZES = [4, 5, 6, 1];
/** A right search needs about 4,000 for the largest size. */
const MAX_STEPS = 5000;
/** From one size to the next, a search grows by this factor at least. */
const GROWTH = 4;

function wouldBeCutShort(n: number, last: Watch | undefined, maxSteps: number): boolean {
  if (!last || n < last.n) return false;
  const { stop } = last.timeline.recording;
  const hasRunAway = stop !== null && stop.kind !== "error";
  return hasRunAway || GROWTH * last.timeline.lastStep > maxSteps;
}

/** A size that would be cut short shows little that the one before has not, and is left out. */
export async function watchRuns(
  camera: Camera,
  sizes = SIZES,
  maxSteps = MAX_STEPS,
): Promise<Watch[]> {
  const runs: Watch[] = [];
  for (const n of sizes) {
    if (wouldBeCutShort(n, runs.at(-1), maxSteps)) continue;

    const run = await camera.record(n, maxSteps, runs[0]).catch(ignoreFailure);
    if (!run) break;
    runs.push(run);
  }
  return runs;
}

export async function examine(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
): Promise<Examination> {
  try {
    compileUnchecked(program, problem);
  } catch (error) {
    const names = { works: false as const, ...cannotRun(asSolutionFailure(error)) };
    return { ...UNEXAMINED, checklist: { ...NOTHING_SEEN, names } };
  }

  const unknown = findUnknownNames(program);
  const harmful = unknown.filter((name) => mattersTo(program, name));
  const respelt = harmful.filter(({ nearest }) => nearest);
  const isCopy = respelt.length > 0;
  const watched = isCopy ? edited(program, respell(respelt)) : program;
  const runs = await watchRuns(new Camera(solution, watched, problem, isCopy));
  const checklist = withinLimits(() => markParts(runs));

  if (harmful.length > 0) checklist.names = { works: false, ...namesAreUnknown(harmful) };
  else if (unknown.length > 0 && checklist.names?.works) checklist.names = null;
  const isRight = runs.length > 0 && runs.every(({ timeline }) => timeline.isRight);
  const breakdown = runs.map(findBreakdown).find(Boolean) ?? null;
  const hasUnknownNames = harmful.length > 0;
  return {
    checklist,
    isRight,
    breakdown,
    hasUnknownNames,
    respelt,
    advice: describeUnused(watched),
  };
}

/** The one thing to work on: the first faulty part. */
export function nextStepOf({
  checklist,
  breakdown,
}: Examination): { part: PartName | null; fault: Fault } | null {
  for (const part of PART_NAMES) {
    const mark = checklist[part];
    if (mark?.works === false) return { part, fault: mark };
  }
  return breakdown && { part: null, fault: breakdown };
}
