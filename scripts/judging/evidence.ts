import { LEETCODE_MAX_N, sizesInLeetCodeOrder } from "../catalog/problems";
import type { Check } from "../checking/faults";
import type { Program } from "../loading/compile";
import {
  asSolutionFailure,
  type FailureVerdict,
  type SolutionFailure,
} from "../loading/solution-failure";
import type { Limits } from "../running/limits";
import { type SolutionProcess, withProcess } from "../running/solution-process";

export type Verdict = "accepted" | "wrong-answer" | FailureVerdict;

export interface Outcome extends Check {
  n: number;
  verdict: Verdict;
  failure: SolutionFailure | null;
}

export interface Evidence {
  /** In the order of the calls. The first that fails gives the verdict. */
  outcomes: Outcome[];
  /** The sizes with that verdict again, smallest first, each on a fresh load, until one fails. */
  fresh: Outcome[];
}

export interface Trial {
  maxN: number;
  limits: Limits;
  signal?: AbortSignal;
}

/** Once the verdict is known, further calls only serve the explanation, and get little time. */
const FOLLOW_UP_SECONDS = 1;

export function failed(outcome: Outcome): boolean {
  return outcome.verdict !== "accepted";
}

/** The outcomes that show the verdict, smallest size first. Empty if all passed. */
export function failuresBySize(outcomes: Outcome[]): Outcome[] {
  const verdict = outcomes.find(failed)?.verdict;
  return outcomes.filter((outcome) => outcome.verdict === verdict).sort((a, b) => a.n - b.n);
}

async function observe(n: number, call: () => Promise<Check>): Promise<Outcome> {
  try {
    const { count, fault } = await call();
    return { n, verdict: fault ? "wrong-answer" : "accepted", count, fault, failure: null };
  } catch (error) {
    const failure = asSolutionFailure(error);
    return { n, verdict: failure.verdict, count: null, fault: null, failure };
  }
}

/** Calls one loaded copy as LeetCode does, but goes on past a failure to learn its pattern. */
export async function gatherEvidence(
  solution: SolutionProcess,
  program: Program,
  { maxN, limits, signal }: Trial,
): Promise<Evidence> {
  await solution.load(program, limits.seconds);
  const outcomes: Outcome[] = [];
  for (const n of sizesInLeetCodeOrder(maxN)) {
    const decided = outcomes.some(failed);
    if (!solution.isAlive || (decided && n > LEETCODE_MAX_N)) break;
    outcomes.push(
      await observe(n, () => solution.check(n, decided ? FOLLOW_UP_SECONDS : limits.seconds)),
    );
  }
  if (!outcomes.some(failed)) return { outcomes, fresh: [] };

  const hung = outcomes.find(failed)?.verdict === "time-limit";
  async function followUp(live: SolutionProcess): Promise<Evidence> {
    const callFresh = (n: number): Promise<Outcome> =>
      observe(n, async () => {
        await live.load(program, limits.seconds);
        return live.check(n, hung ? FOLLOW_UP_SECONDS : limits.seconds);
      });

    // The very first call, n = 4, took the process down: a smaller size may show the same.
    if (outcomes.length === 1) {
      for (let n = 1; n < outcomes[0].n && live.isAlive; n++) outcomes.push(await callFresh(n));
      return { outcomes, fresh: [] };
    }
    const fresh: Outcome[] = [];
    for (const { n } of failuresBySize(outcomes)) {
      if (!fresh.some(failed)) fresh.push(await callFresh(n));
    }
    return { outcomes, fresh };
  }
  return solution.isAlive ? followUp(solution) : withProcess(limits.megabytes, followUp, signal);
}
