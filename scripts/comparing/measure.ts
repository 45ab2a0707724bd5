import { LEETCODE_MAX_N, sizesInLeetCodeOrder } from "../catalog/problems";
import type { Variant } from "../catalog/variants";
import { compile } from "../loading/compile";
import { withNodeCounter } from "../loading/instrument";
import { readSource } from "../loading/read-source";
import { asSolutionFailure } from "../loading/solution-failure";
import { typeCheck } from "../loading/type-check";
import { GENEROUS_MEGABYTES, JUDGE_LIMITS } from "../running/limits";
import { type SolutionProcess, withProcess } from "../running/solution-process";
import { UsageError } from "../terminal/usage-error";
import { benchmark } from "./benchmark";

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

/** Calls of the recursive step, from a counting copy of the real file. Null if it has none. */
export async function countNodes(
  solution: SolutionProcess,
  variant: Variant,
  n: number,
  seconds: number,
): Promise<number | null> {
  const counting = withNodeCounter(readSource(variant.file));
  return counting && solution.request(seconds, "countNodes", compile(counting, variant.problem), n);
}

/** Checks, then times, then counts, in a process that no other variant has touched. */
export function measure(
  variant: Variant,
  n: number,
  budgetSeconds: number,
  { withNodes } = { withNodes: true },
): Promise<Measurement> {
  const result: Measurement = {
    variant,
    n,
    correct: null,
    nodes: null,
    medianMs: null,
    spread: null,
    megabytes: null,
    remark: null,
  };
  const wrong = (remark: string): Measurement => ({ ...result, correct: false, remark });

  return withProcess(GENEROUS_MEGABYTES, async (solution) => {
    let size: number | undefined;
    try {
      const source = readSource(variant.file);
      typeCheck(source);
      await solution.load(compile(source, variant.problem), JUDGE_LIMITS.seconds);
      // Right at one size proves little, so LeetCode's sizes come first, and one of them again.
      let firstMs = 0;
      for (size of [...sizesInLeetCodeOrder(LEETCODE_MAX_N), 4, n]) {
        const seconds = size > LEETCODE_MAX_N ? budgetSeconds : JUDGE_LIMITS.seconds;
        const { fault, milliseconds } = await solution.check(size, seconds);
        if (fault) return wrong(`wrong answer at n = ${size}`);
        firstMs = milliseconds;
      }
      result.correct = true;
      result.megabytes = await solution.request(JUDGE_LIMITS.seconds, "peakMegabytes");
      Object.assign(result, await benchmark(solution, n, firstMs, budgetSeconds));
      if (withNodes) result.nodes = await countNodes(solution, variant, n, 3 * budgetSeconds);
      return result;
    } catch (error) {
      if (error instanceof UsageError) return wrong("unreadable or empty");
      const { verdict } = asSolutionFailure(error);
      // Running out of time or memory beyond LeetCode's range is slow, not wrong.
      if (verdict.endsWith("limit") && (result.correct || (size ?? 0) > LEETCODE_MAX_N)) {
        const limit = verdict === "time-limit" ? `${budgetSeconds} s` : `${GENEROUS_MEGABYTES} MB`;
        return { ...result, remark: `over ${limit}` };
      }
      return wrong(verdict.replace("-", " ") + (size ? ` at n = ${size}` : ""));
    }
  });
}
