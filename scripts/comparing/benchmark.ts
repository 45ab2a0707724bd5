import type { Timing } from "../running/operations";
import type { SolutionProcess } from "../running/solution-process";

const SAMPLES = 5;
const MIN_MILLISECONDS = 50;
const WARM_UP_MILLISECONDS = 100;

/**
 * Times a loaded solution whose first call took `firstMs`. A quick one is warmed up and sampled
 * many times. A slow one was warmed up by that call, and gets the samples that its budget allows.
 */
export function benchmark(
  solution: SolutionProcess,
  n: number,
  firstMs: number,
  budgetSeconds: number,
): Promise<Timing> {
  const affordable = Math.floor((budgetSeconds * 1000) / 2 / firstMs);
  return solution.request(3 * budgetSeconds, "time", n, {
    samples: Math.max(1, Math.min(SAMPLES, affordable)),
    milliseconds: MIN_MILLISECONDS,
    warmUpMilliseconds: firstMs < WARM_UP_MILLISECONDS ? WARM_UP_MILLISECONDS : 0,
  });
}
