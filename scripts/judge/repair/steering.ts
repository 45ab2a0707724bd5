// Lets the checklist say which changes are on the way to a repair.
import { sum } from "lodash";
import {
  type Checklist,
  faultyParts,
  type Mark,
  markParts,
  NOTHING_SEEN,
  PART_NAMES,
} from "../../checklist/checklist";
import { watchRuns } from "../../checklist/examine";
import { ignoreFailure } from "../../kata/errors";
import type { Problem } from "../../kata/problems";
import { Camera } from "../../recording/record";
import type { SolutionProcess } from "../../runner/solution-process";
import { toProgram } from "../../source/program";

/** Many copies are looked at, so each gets only the smallest boards that show every part. */
const SIZES = [4, 5];
const MAX_STEPS = 2000;

/** For a changed copy, in JavaScript. */
export async function checklistOf(
  solution: SolutionProcess,
  code: string,
  problem: Problem,
): Promise<Checklist> {
  try {
    const isSandboxed = true;
    const camera = new Camera(solution, toProgram("copy.js", code), problem, isSandboxed);
    return markParts(await watchRuns(camera, SIZES, MAX_STEPS));
  } catch (error) {
    return ignoreFailure(error) ?? NOTHING_SEEN;
  }
}

/**
 * How many parts a change has brought nearer to working, or 0 if it has spoilt one.
 * A fault that it only brings to light is no harm.
 */
export function progressOf(before: Checklist, after: Checklist): number {
  const spoils = PART_NAMES.some((part) => before[part]?.works && !after[part]?.works);
  const mends = faultyParts(before).some((part) => after[part]?.works !== false);
  if (spoils || !mends) return 0;
  const steps = PART_NAMES.map((part) => standingOf(after[part]) - standingOf(before[part]));
  return sum(steps.filter((step) => step > 0));
}

function standingOf(mark: Mark): number {
  if (!mark) return 0;
  return mark.works ? 1 : -1;
}
