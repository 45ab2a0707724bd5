// What the commands print, made by the code that prints it.
import { stripVTControlCharacters } from "node:util";
import { LEETCODE_MAX_N, PROBLEMS } from "../../catalog/problems";
import type { Measurement } from "../../comparing/measure";
import { formatComparison } from "../../comparing/table";
import { judge } from "../../judging/judge";
import { formatJudgement } from "../../judging/report";
import { compile } from "../../loading/compile";
import { readSource, toSource } from "../../loading/read-source";
import { JUDGE_LIMITS } from "../../running/limits";
import type { RungRunner } from "../rung-runner";
import { LADDER, rung } from "../rungs";
import { runAt } from "../timings";
import type { Blocks } from "./fill-blocks";
import { fence } from "./markdown";

export function sampleBlocks(runner: RungRunner): Blocks {
  return {
    async comparison(): Promise<string> {
      const n = PROBLEMS[52].compareN;
      const measurements: Measurement[] = [];
      for (const variant of LADDER) {
        const nodes = await runner.nodes(variant, n);
        // The benchmark stores the times of correct rungs only.
        measurements.push({ ...runAt(variant, n)!, variant, nodes, correct: true, remark: null });
      }
      return fence("text", stripVTControlCharacters(formatComparison(measurements)));
    },

    /** The verdict on rung 01 of problem 51, spoiled. */
    async verdict(right: string, wrong: string): Promise<string> {
      // As JavaScript, which spares `npm test` a second start of the type checker.
      const { code } = compile(readSource(rung(1, 51).file), PROBLEMS[51]);
      const spoiled = toSource(
        "attempt.js",
        code.replace(right, () => wrong),
      );
      const trial = { maxN: LEETCODE_MAX_N, limits: JUDGE_LIMITS };
      const judgement = await judge(spoiled, undefined, trial);
      return fence("text", stripVTControlCharacters(formatJudgement(judgement)));
    },
  };
}
