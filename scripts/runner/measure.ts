import { LEETCODE_MAX_N, type Problem, sizesInLeetCodeOrder } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { compile } from "./compile";
import { UsageError } from "./errors";
import { withNodeCounter } from "./instrument";
import { GENEROUS_MEGABYTES, SECONDS } from "./limits";
import { type Program, readProgram } from "./program";
import { type SolutionProcess, withProcess } from "./solution-process";
import { failed, type Outcome, toOutcome, trial } from "./trial";

/** Each figure is null where it was not measured. */
export interface Measurement {
  variant: Variant;
  n: number;
  correct: boolean | null;
  nodes: number | null;
  medianMs: number | null;
  spread: number | null;
  /** The peak of the whole process, Node included, up to the end of its first call at n. */
  megabytes: number | null;
  /** Why a figure is missing: "over 10 s", "wrong answer at n = 5". */
  remark: string | null;
}

const SAMPLES = 5;
const WARM_MILLISECONDS = 100;

/** Calls of the recursive step, from a counting copy of the real file. Null if it has none. */
export async function countNodes(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
  n: number,
  seconds = SECONDS,
): Promise<number | null> {
  const counting = withNodeCounter(program, problem);
  return counting && solution.request(seconds, "countNodes", compile(counting, problem, false), n);
}

/** Repeats a call as often as fits in half of `budget`. A slow one has warmed itself up. */
export async function timeAgain(
  solution: SolutionProcess,
  { n, milliseconds = 0 }: Outcome,
  budget: number,
): Promise<{ medianMs: number; spread: number | null }> {
  const samples = Math.min(SAMPLES, Math.floor((budget * 500) / milliseconds));
  if (samples === 0) return { medianMs: milliseconds, spread: null };
  return solution.request(3 * budget, "time", n!, samples, milliseconds < WARM_MILLISECONDS);
}

/** Checks, then times, then counts, in a process that no other variant has touched. */
export function measure(variant: Variant, n: number, budget: number): Promise<Measurement> {
  const blanks = { correct: null, nodes: null, medianMs: null, spread: null, megabytes: null };
  const result: Measurement = { variant, n, ...blanks, remark: null };

  function remarkOn({ n: size, verdict }: Outcome): Measurement {
    // Running out of time or memory beyond LeetCode's range is slow, not wrong.
    if (verdict.endsWith("limit") && (result.correct || (size ?? 0) > LEETCODE_MAX_N)) {
      const limit = verdict === "time-limit" ? `${budget} s` : `${GENEROUS_MEGABYTES} MB`;
      return { ...result, remark: `over ${limit}` };
    }
    const remark = verdict.replace("-", " ") + (size ? ` at n = ${size}` : "");
    return { ...result, correct: false, remark };
  }

  async function run(solution: SolutionProcess): Promise<Measurement> {
    const program = readProgram(variant.file);
    // Right at one size proves little, so LeetCode's sizes come first, and one of them again.
    const sizes = [...sizesInLeetCodeOrder(), 4, n];
    const outcomes = await trial(solution, compile(program, variant.problem), sizes, {
      seconds: (size, hasFailed) => (hasFailed ? 0 : size! > LEETCODE_MAX_N ? budget : SECONDS),
    });
    const last = outcomes.at(-1)!;
    if (failed(last)) return remarkOn(last);

    result.correct = true;
    result.megabytes = await solution.request(SECONDS, "peakMegabytes");
    Object.assign(result, await timeAgain(solution, last, budget));
    result.nodes = await countNodes(solution, program, variant.problem, n, 3 * budget);
    return result;
  }

  return withProcess(run, { megabytes: GENEROUS_MEGABYTES }).catch((error) =>
    error instanceof UsageError
      ? { ...result, correct: false, remark: "unreadable or empty" }
      : remarkOn(toOutcome(null, error)),
  );
}
