// Which of the rungs' ideas a right file has.
import { takeWhile } from "lodash";
import { ignoreFailure } from "../kata/errors";
import { COURSE, type Rung } from "../kata/ladder";
import { LEETCODE_MAX_N, type Problem } from "../kata/problems";
import { profilerFor } from "../recording/profile";
import { withProcess } from "../runner/solution-process";
import type { Program } from "../source/program";
import { COSTS, findNoSearch, type Runs, type Sighting } from "./costs";

/** Odd, as the large size is, so that a mirror saves about as much in both. */
const SMALL_N = 5;

/** Null if the file is too slow or too odd to be counted. */
export function profileRuns(
  program: Program,
  problem: Problem,
  signal?: AbortSignal,
  isSandboxed = false,
): Promise<Runs | null> {
  const profiling = withProcess(
    async (solution) => {
      const profileAt = profilerFor(solution, program, problem, isSandboxed);
      return { small: await profileAt(SMALL_N), large: await profileAt(LEETCODE_MAX_N) };
    },
    { signal },
  );
  return profiling.catch(ignoreFailure);
}

/** What shows that the rung's idea is left out. A file that shows nothing is believed. */
export function findMissingIdea({ avoids = [] }: Rung, runs: Runs | null): Sighting | null {
  if (!runs) return null;
  const looks = [findNoSearch, ...avoids.map((cost) => COSTS[cost])];
  return looks.map((look) => look(runs)).find(Boolean) ?? null;
}

/** Some costs show only in the calls of a recursive search. */
export function showsEveryCost(runs: Runs | null): runs is Runs {
  return runs !== null && runs.large.nodes !== null;
}

/** The last rung before the first whose idea is left out. Rung 01 at most, if some costs are hidden. */
export function rungReached(runs: Runs | null): Rung | undefined {
  const checkable = showsEveryCost(runs) ? COURSE : COURSE.slice(0, 1);
  return takeWhile(checkable, (rung) => !findMissingIdea(rung, runs)).at(-1);
}
