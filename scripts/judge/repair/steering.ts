// Lets the checklist say which changes are on the way to a repair.
import { type Checklist, faultyParts, markParts, NOTHING_SEEN } from "../../checklist/checklist";
import { watchRuns } from "../../checklist/examine";
import { ignoreFailure } from "../../kata/errors";
import type { Problem } from "../../kata/problems";
import { Camera } from "../../recording/record";
import type { SolutionProcess } from "../../runner/solution-process";
import { toProgram } from "../../source/program";

/** Many copies are looked at, so each gets only the smallest board that tells. */
const SIZES = [4];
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

/** Has a change mended one part, and spoilt none? A fault that it only brings to light is no harm. */
export function isProgress(before: Checklist, after: Checklist): boolean {
  const parts = Object.keys(before) as (keyof Checklist)[];
  const mends = faultyParts(before).some((part) => after[part]?.works);
  const spoils = parts.some((part) => before[part]?.works && after[part]?.works === false);
  return mends && !spoils;
}
