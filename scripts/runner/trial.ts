import type { Check } from "../kata/check-answer";
import { asSolutionFailure, type FailureVerdict, type SolutionFailure } from "../kata/errors";
import { SECONDS } from "../kata/limits";
import type { Runnable } from "../source/script";
import type { SolutionProcess } from "./solution-process";

export type Verdict = "accepted" | "wrong-answer" | FailureVerdict;

export interface Outcome extends Check {
  /** Null when the file failed as it loaded. */
  n: number | null;
  verdict: Verdict;
  failure?: SolutionFailure;
  milliseconds?: number;
}

interface Rules {
  /** The time for one call at n, or for loading. 0 ends the trial, as a failure does by default. */
  seconds?: (n: number | null, hasFailed: boolean) => number;
  isSandboxed?: boolean;
}

const CHECKER_SECONDS = 60;

export function failed({ verdict }: Outcome): boolean {
  return verdict !== "accepted";
}

export function isOverLimit(verdict: Verdict): boolean {
  return verdict === "time-limit" || verdict === "memory-limit";
}

export function toOutcome(n: number | null, error: unknown): Outcome {
  const failure = asSolutionFailure(error);
  return { n, verdict: failure.verdict, count: null, fault: null, failure };
}

/** Loads one copy and calls it at each size, as LeetCode does. Every command checks this way. */
export async function trial(
  solution: SolutionProcess,
  runnable: Runnable,
  sizes: number[],
  { seconds = (_, hasFailed): number => (hasFailed ? 0 : SECONDS), isSandboxed }: Rules = {},
): Promise<Outcome[]> {
  try {
    await solution.load(runnable, seconds(null, false), isSandboxed);
  } catch (error) {
    return [toOutcome(null, error)];
  }
  const outcomes: Outcome[] = [];
  for (const n of sizes) {
    const allowed = seconds(n, outcomes.some(failed));
    if (allowed <= 0 || !solution.isAlive) break;
    try {
      const milliseconds = await solution.request(allowed, "call", n);
      const check = await solution.request(CHECKER_SECONDS, "check", n);
      const verdict = check.fault ? "wrong-answer" : "accepted";
      outcomes.push({ n, verdict, milliseconds, ...check });
    } catch (error) {
      outcomes.push(toOutcome(n, error));
    }
  }
  return outcomes;
}
