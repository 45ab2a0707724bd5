// What the commands print, made by the code that prints it.
import { stripVTControlCharacters } from "node:util";
import { findHint } from "../../judge/hint";
import { judge } from "../../judge/judge";
import { formatHint, formatJudgement } from "../../judge/report";
import { PROBLEMS } from "../../kata/problems";
import type { Measurement } from "../../runner/measure";
import { readProgram, toProgram } from "../../runner/program";
import { formatComparison } from "../../terminal/comparison";
import type { RungRunner } from "../rung-runner";
import { rung, shippedVariants } from "../rungs";
import { runAt } from "../timings";
import { edit } from "./code";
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

    /** What the judge says about rung 02 of problem 52, spoiled. */
    async verdict(right: string, wrong: string): Promise<string> {
      const { text } = readProgram(rung(2).file);
      const spoiled = toProgram("attempt.ts", edit(text, right, wrong));
      const judgement = await judge(spoiled);
      const hint = await findHint(spoiled, judgement, { searchSeconds: 60 });
      const report = `${formatJudgement(judgement)}\n\n${formatHint(hint!, "press h")}`;
      return fence("text", stripVTControlCharacters(report));
    },
  };
}
