// Blocks that quote the stored benchmark. Nothing is timed here.
import { readFileSync } from "node:fs";
import { type Problem, PROBLEMS } from "../../catalog/problems";
import { lessonFile, listRungs, type Variant } from "../../catalog/variants";
import { formatCount, formatRatio, formatTime } from "../../terminal/format";
import type { RungRunner } from "../rung-runner";
import { labelOf, LADDER, rung } from "../rungs";
import { readTimings, runAt, runsOf, type TimedRun } from "../timings";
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

/** The sizes that a problem's last rung was timed at, which is all of them. */
function sizesOf(problem: Problem): number[] {
  return runsOf(listRungs(problem).at(-1)!).map(({ n }) => n);
}

function tableBySize(problem: Problem, cell: (run: TimedRun) => string): string {
  const rungs = listRungs(problem);
  const rows = sizesOf(problem).map((n) => [
    String(n),
    ...rungs.map((each) => runAt(each, n)).map((run) => (run ? cell(run) : "")),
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

    times: (id: Problem["id"]) =>
      tableBySize(PROBLEMS[id], ({ medianMs }) => formatTime(medianMs).replace(" ", "\u00a0")),

    widestSpread: () =>
      `${Math.round(100 * Math.max(...readTimings().runs.map(({ spread }) => spread ?? 0)))}%`,

    memory: (number: number, n: number, id?: Problem["id"]) =>
      `${runAt(rung(number, id), n)!.megabytes} MB`,

    speedUp: (number: number, over: number, n: number, id?: Problem["id"]) =>
      formatRatio(speedUp(rung(number, id), rung(over, id), n)!),

    speedUps(over: number, ...numbers: number[]): string {
      const sizes = sizesOf(PROBLEMS[52]);
      const rows = numbers.map((number) => [
        labelOf(rung(number)),
        ...sizes.map((n) => formatSpeedUp(rung(number), rung(over), n)),
      ]);
      return table(["n", ...sizes.map(String)], rows);
    },

    /** The n from which one rung stays ahead of another. */
    crossover(number: number, over: number): string {
      const sizes = sizesOf(PROBLEMS[52]);
      const lastLoss = sizes.findLast((n) => (speedUp(rung(number), rung(over), n) ?? 1) < 1);
      return lastLoss === undefined ? `n = ${sizes[0]} or less` : `n = ${lastLoss + 1}`;
    },

    async ladder(): Promise<string> {
      const rows = [];
      for (const each of LADDER) {
        const files = [PROBLEMS[51], PROBLEMS[52]]
          .filter((problem) => listRungs(problem).some(({ stem }) => stem === each.stem))
          .map(({ id, folder }) => `[${id}](${folder}/${each.stem}.ts)`);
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
