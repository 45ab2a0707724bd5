// Blocks that quote the stored benchmark. Nothing is timed here.
import { readFileSync } from "node:fs";
import { ALL_PROBLEMS, type Problem, PROBLEMS } from "../../kata/problems";
import { labelOf, lessonFile, listRungs, type Variant } from "../../kata/variants";
import { formatCount } from "../../kata/describe";
import { formatRatio, formatTime } from "../../terminal/format";
import type { RungRunner } from "../rung-runner";
import { type Key, LADDER, rung, shippedVariants } from "../rungs";
import { readTimings, runAt, timedSizes } from "../timings";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

const { compareN } = PROBLEMS[52];
const NOT_TIMED = "(not timed yet)";

function speedUp(variant: Variant, over: Variant, n: number): number | undefined {
  const [run, baseline] = [runAt(variant, n), runAt(over, n)];
  return run && baseline && baseline.medianMs / run.medianMs;
}

function formatSpeedUp(variant: Variant, over: Variant, n: number): string {
  const ratio = speedUp(variant, over, n);
  return ratio === undefined ? "" : formatRatio(ratio);
}

function tableOfTimes(problem: Problem, kind: Variant["kind"]): string {
  const rungs = shippedVariants(problem).filter((each) => each.kind === kind);
  const rows = timedSizes(problem).map((n) => [
    String(n),
    ...rungs
      .map((each) => runAt(each, n))
      .map((run) => (run ? formatTime(run.medianMs).replace(" ", "\u00a0") : "")),
  ]);
  const timed = rows.filter((cells) => cells.slice(1).some(Boolean));
  return table(["n", ...rungs.map(({ stem }) => stem.replace(/^(\d+)-.*/, "$1"))], timed);
}

/** A lesson's title is "# 05. Bitmask: its idea". */
function ideaOf(variant: Variant): string {
  return /: (.*)/.exec(readFileSync(lessonFile(variant.stem), "utf8"))![1];
}

export function timeBlocks(runner: RungRunner): Blocks {
  return {
    machine: () => readTimings().machine,

    times: (id: Problem["id"], kind: Variant["kind"] = "rung") => tableOfTimes(PROBLEMS[id], kind),

    widestSpread: () =>
      `${Math.round(100 * Math.max(...readTimings().runs.map(({ spread }) => spread ?? 0)))}%`,

    memory(key: Key, n: number): string {
      const run = runAt(rung(key), n);
      return run ? `${run.megabytes} MB` : NOT_TIMED;
    },

    time(key: Key, n: number): string {
      const run = runAt(rung(key), n);
      return run ? formatTime(run.medianMs) : NOT_TIMED;
    },

    speedUp: (key: Key, over: Key, n: number, id: Problem["id"] = 52) =>
      formatSpeedUp(rung(key, id), rung(over, id), n) || NOT_TIMED,

    speedUps(over: Key, ...numbers: Key[]): string {
      const sizes = timedSizes(PROBLEMS[52]).filter((n) => runAt(rung(over), n));
      const rows = numbers.map((number) => [
        labelOf(rung(number)),
        ...sizes.map((n) => formatSpeedUp(rung(number), rung(over), n)),
      ]);
      return table(["n", ...sizes.map(String)], rows);
    },

    /** The n from which one rung stays ahead of another. */
    crossover(number: Key, over: Key): string {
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
        const nodes = formatCount((await runner.nodes(each, compareN))!);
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
    async cost(...numbers: Key[]): Promise<string> {
      const rows = [];
      for (const each of numbers.map((number) => rung(number))) {
        const nodes = (await runner.nodes(each, compareN))!;
        const run = runAt(each, compareN);
        const perNode = run ? `${Math.round((1e6 * run.medianMs) / nodes)} ns` : NOT_TIMED;
        const speed = formatSpeedUp(each, rung(numbers[0]), compareN);
        rows.push([labelOf(each), formatCount(nodes), perNode, speed]);
      }
      const title = `[Measured](measurements.md) at n = ${compareN}`;
      return table([title, "Nodes", "Time per node", "Speed"], rows);
    },
  };
}
