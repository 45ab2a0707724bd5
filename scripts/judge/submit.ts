// What LeetCode does, and no more: it stops at the first call that fails, and looks for no cause.
import { type Problem, sizesOfATrial } from "../kata/problems";
import { type Log, type SolutionProcess, withProcess } from "../runner/solution-process";
import { failed, type Outcome, toOutcome, trial } from "../runner/trial";
import { compile } from "../source/compile";
import type { Program } from "../source/program";

export interface Rejection {
  outcome: Outcome;
  /** What a wrong answer was. */
  output?: unknown;
  logs: Log[];
}

interface Terms {
  /** For one call. */
  seconds: number;
  signal?: AbortSignal;
  skipTypeCheck?: boolean;
}

/** Null for a file that is accepted. */
export function submit(
  program: Program,
  problem: Problem,
  { seconds, signal, skipTypeCheck }: Terms,
): Promise<Rejection | null> {
  async function run(solution: SolutionProcess): Promise<Rejection | null> {
    const rules = {
      seconds: (_: unknown, hasFailed: boolean): number => (hasFailed ? 0 : seconds),
    };
    try {
      const runnable = compile(program, problem, { skipTypeCheck });
      const outcomes = await trial(solution, runnable, sizesOfATrial(), rules);
      const outcome = outcomes.find(failed);
      if (!outcome) return null;
      const output = outcome.fault && (await solution.request(seconds, "answer"));
      return { outcome, output, logs: solution.logs.filter(({ n }) => n === outcome.n).slice(-1) };
    } catch (error) {
      return { outcome: toOutcome(null, error), logs: [] };
    }
  }
  return withProcess(run, { signal });
}
