import type { Problem } from "../catalog/problems";
import { listRungs, type Variant } from "../catalog/variants";
import { compile } from "../loading/compile";
import { readSource } from "../loading/read-source";
import { JUDGE_LIMITS } from "../running/limits";
import { type SolutionProcess, withProcess } from "../running/solution-process";
import { withSteps } from "./add-steps";
import type { TraceData, VariantTrace } from "./trace-data";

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

/** Records every rung of `first`'s problem, so that the page can switch between them. */
export function recordLadder(first: Variant, n: number): Promise<TraceData> {
  const { problem } = first;
  return withProcess(JUDGE_LIMITS.megabytes, async (solution) => {
    const variants: VariantTrace[] = [];
    for (const rung of traceableRungs(problem)) variants.push(await record(solution, rung, n));
    return { title: `${problem.id}. ${problem.title}`, n, first: first.stem, variants };
  });
}
