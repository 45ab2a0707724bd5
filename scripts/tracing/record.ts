import type { Problem } from "../catalog/problems";
import { listRungs, type Variant } from "../catalog/variants";
import { compile } from "../loading/compile";
import { readSource } from "../loading/read-source";
import { JUDGE_LIMITS } from "../running/limits";
import type { SolutionProcess } from "../running/solution-process";
import { withSteps } from "./add-steps";
import type { VariantTrace } from "./trace-data";

export const MAX_TRACE_N = 8;

/** Rung 08 fills no board row by row, so it has no such tree to show. */
const LAST_TRACEABLE_RUNG = 7;

export function traceableRungs(problem: Problem): Variant[] {
  return listRungs(problem).filter(
    ({ number }) => number !== null && number <= LAST_TRACEABLE_RUNG,
  );
}

/** Runs the real file, instrumented in memory. */
export async function record(
  solution: SolutionProcess,
  rung: Variant,
  n: number,
): Promise<VariantTrace> {
  const source = readSource(rung.file);
  const program = compile(withSteps(source, rung.problem.entry), rung.problem);
  const recording = await solution.request(4 * JUDGE_LIMITS.seconds, "record", program, n);
  return { stem: rung.stem, source: source.text, ...recording };
}
