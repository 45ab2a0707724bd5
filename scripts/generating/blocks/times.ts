// Blocks that quote the stored benchmark. Nothing is timed here.
import { readFileSync } from "node:fs";
import { ALL_PROBLEMS, type Problem, PROBLEMS } from "../../catalog/problems";
import { labelOf, lessonFile, listRungs, type Variant } from "../../catalog/variants";
import { formatCount, formatRatio, formatTime } from "../../terminal/format";
import type { RungRunner } from "../rung-runner";
import { LADDER, rung } from "../rungs";
import { readTimings, runAt, timedSizes } from "../timings";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

const { compareN } = PROBLEMS[52];

function speedUp(variant: Variant, over: Variant, n: number): number | undefined {
  const [run, baseline] = [runAt(variant, n), runAt(over, n)];
  return run && baseline && baseline.medianMs / run.medianMs;
}

function formatSpeedUp(variant: Variant, over: Variant, n: number): string {
  const ratio = speedUp(variant, over, n);
  return ratio === undefined ? "" : formatRatio(ratio);
}

function tableOfTimes(problem: Problem): string {
  const rungs = listRungs(problem);
  const rows = timedSizes(problem).map((n) => [
    String(n),
    ...rungs
      .map((each) => runAt(each, n))
      .map((run) => (run ? formatTime(run.medianMs).replace(" ", "\u00a0") : "")),
  ]);
  return table(["n", ...rungs.map(({ stem }) => stem.slice(0, 2))], rows);
}

/** A lesson's title is "# 05. Bitmask: its idea". */
function ideaOf(variant: Variant): string {
  return /: (.*)/.exec(readFileSync(lessonFile(variant), "utf8"))![1];
}

export function timeBlocks(runner: RungRunner): Blocks {
  return {
    machine: () => readTimings().machine,

    times: (id: Problem["id"]) => tableOfTimes(PROBLEMS[id]),

    widestSpread: () =>
      `${Math.round(100 * Math.max(...readTimings().runs.map(({ spread }) => spread ?? 0)))}%`,

    memory: (number: number, n: number) => `${runAt(rung(number), n)!.megabytes} MB`,

    speedUp: (number: number, over: number, n: number) =>
      formatRatio(speedUp(rung(number), rung(over), n)!),

    speedUps(over: number, ...numbers: number[]): string {
      const sizes = timedSizes(PROBLEMS[52]);
      const rows = numbers.map((number) => [
        labelOf(rung(number)),
        ...sizes.map((n) => formatSpeedUp(rung(number), rung(over), n)),
      ]);
      return table(["n", ...sizes.map(String)], rows);
    },

    /** The n from which one rung stays ahead of another. */
    crossover(number: number, over: number): string {
      const sizes = timedSizes(PROBLEMS[52]);
      const lastLoss = sizes.findLast((n) => (speedUp(rung(number), rung(over), n) ?? 1) < 1);
      return lastLoss === undefined ? `n = ${sizes[0]} or less` : `n = ${lastLoss + 1}`;
    },

    async ladder(): Promise<string> {
      const rows = [];
      for (const each of LADDER) {
        const files = ALL_PROBLEMS.filter((problem) =>
          listRungs(problem).some(({ stem }) => stem === each.stem),
        ).map(({ id, folder }) => `[${id}](${folder}/${each.stem}.ts)`);
        const nodes = formatCount(await runner.nodes(each, compareN));
        rows.push([
          `[${labelOf(each)}](lessons/${each.stem}.md)`,
          ideaOf(each),
          files.join(", "),
          nodes,
        ]);
      }
      return table(["Lesson", "Idea", "Code", `Nodes at n = ${compareN}`], rows, 3);
    },

    /** Splits a speed-up into its two possible causes: fewer nodes, or cheaper ones. */
    async cost(...numbers: number[]): Promise<string> {
      const rows = [];
      for (const each of numbers.map((number) => rung(number))) {
        const nodes = await runner.nodes(each, compareN);
        const nanoseconds = (1e6 * runAt(each, compareN)!.medianMs) / nodes;
        const speed = formatSpeedUp(each, rung(numbers[0]), compareN);
        rows.push([labelOf(each), formatCount(nodes), `${Math.round(nanoseconds)} ns`, speed]);
      }
      const title = `[Measured](measurements.md) at n = ${compareN}`;
      return table([title, "Nodes", "Time per node", "Speed"], rows);
    },
  };
}
