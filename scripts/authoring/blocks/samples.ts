// What the commands print, made by the code that prints it.
import { stripVTControlCharacters } from "node:util";
import { PROBLEMS } from "../../kata/problems";
import type { Measurement } from "../../runner/measure";
import { formatComparison } from "../../terminal/comparison";
import type { RungRunner } from "../rung-runner";
import { shippedVariants } from "../rungs";
import { runAt } from "../timings";
import type { Blocks } from "./fill-blocks";
import { fence } from "./markdown";

const UNTIMED = { medianMs: null, spread: null, megabytes: null };

export function sampleBlocks(runner: RungRunner): Blocks {
  return {
    async comparison(): Promise<string> {
      const n = PROBLEMS[52].compareN;
      const measurements: Measurement[] = [];
      for (const variant of shippedVariants(PROBLEMS[52])) {
        const nodes = await runner.nodes(variant, n);
        // The benchmark stores the times of correct variants only.
        const run = runAt(variant, n) ?? UNTIMED;
        measurements.push({ ...run, variant, n, nodes, correct: true, remark: null });
      }
      return fence("text", stripVTControlCharacters(formatComparison(measurements)));
    },

    verdict: () => "\n",
  };
}
