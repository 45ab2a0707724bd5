// Blocks that quote the stored benchmark. Nothing is timed here.
import { formatCount } from "../../kata/describe";
import { ALL_PROBLEMS, type Problem, PROBLEMS } from "../../kata/problems";
import { labelOf, listCourse, listRungs, shortLabelOf, type Variant } from "../../kata/variants";
import { isClearlyFaster, type SpeedUp, speedUp } from "../../runner/speeds";
import { formatRatio, formatTime, formatUncertainty } from "../../terminal/format";
import type { RungRunner } from "../rung-runner";
import { type Key, rung, RUNGS, shippedVariants } from "../rungs";
import { readTimings, runAt, timedSizes } from "../timings";
import type { Blocks } from "./fill-blocks";
import { table } from "./markdown";

const { compareN } = PROBLEMS[52];
const NOT_TIMED = "(not timed yet)";
const NANOSECONDS_PER_MILLISECOND = 1e6;
const NO_BREAK_SPACE = "\u00a0";

function speedUpAt(variant: Variant, over: Variant, n: number): SpeedUp | undefined {
  const run = runAt(variant, n);
  const baseline = runAt(over, n);
  return run && baseline && speedUp(run, baseline);
}

function formatSpeedUp(variant: Variant, over: Variant, n: number): string {
  const speed = speedUpAt(variant, over, n);
  return speed ? formatRatio(speed.ratio) : "";
}

function formatWithUncertainty(speed: SpeedUp | undefined): string {
  if (!speed) return "";
  const ratio = formatRatio(speed.ratio);
  return speed.uncertainty ? `${ratio} ±${formatUncertainty(speed.uncertainty)}` : ratio;
}

/** True also where either was too slow to be timed. */
function isAheadAt(variant: Variant, of: Variant, n: number): boolean {
  const run = runAt(variant, n);
  const rival = runAt(of, n);
  return !run || !rival || isClearlyFaster(run, rival);
}

function tableOfTimes(problem: Problem, kind: Variant["kind"]): string {
  const rungs = shippedVariants(problem).filter((each) => each.kind === kind);
  const rows = timedSizes(problem).map((n) => [
    String(n),
    ...rungs
      .map((each) => runAt(each, n))
      .map((run) => (run ? formatTime(run.medianMs).replace(" ", NO_BREAK_SPACE) : "")),
  ]);
  const timed = rows.filter((cells) => cells.slice(1).some(Boolean));
  return table(["n", ...rungs.map(shortLabelOf)], timed);
}

export function timeBlocks(runner: RungRunner): Blocks {
  return {
    machine: () => readTimings().machine,

    times: (id: Problem["id"], kind: Variant["kind"] = "rung") => tableOfTimes(PROBLEMS[id], kind),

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
      const variants = numbers.map((number) => rung(number));
      const rows = sizes.map((n) => [
        String(n),
        ...variants.map((each) => formatWithUncertainty(speedUpAt(each, rung(over), n))),
      ]);
      return table(["n", ...variants.map(labelOf)], rows);
    },

    /** The n from which one rung stays clearly ahead of another. */
    crossover(number: Key, over: Key): string {
      const sizes = timedSizes(PROBLEMS[52]);
      const lastLoss = sizes.findLast((n) => !isAheadAt(rung(number), rung(over), n));
      return lastLoss === undefined ? `n = ${sizes[0]} or less` : `n = ${lastLoss + 1}`;
    },

    /** The course's speeds over rung 01, at the sizes of `npm test`. Narrow enough for a phone. */
    speeds(): string {
      const rows = listCourse(PROBLEMS[52]).map((each) => [
        `[${labelOf(each)}](solutions/lessons/${each.stem}.md): ${each.rung!.idea}`,
        ...ALL_PROBLEMS.map(({ id, compareN }) =>
          formatSpeedUp(rung(each.name, id), rung(1, id), compareN),
        ),
      ]);
      return table(["Rung and idea", ...ALL_PROBLEMS.map(({ id }) => String(id))], rows);
    },

    async ladder(): Promise<string> {
      const rows = [];
      for (const each of RUNGS) {
        const files = ALL_PROBLEMS.filter((problem) =>
          listRungs(problem).some(({ stem }) => stem === each.stem),
        ).map(({ id, folder }) => `[${id}](${folder}/${each.stem}.ts)`);
        const nodes = formatCount((await runner.nodes(each, compareN))!);
        rows.push([
          `[${labelOf(each)}](lessons/${each.stem}.md)`,
          each.rung!.idea,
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
        const perNode = run
          ? `${Math.round((NANOSECONDS_PER_MILLISECOND * run.medianMs) / nodes)} ns`
          : NOT_TIMED;
        const speed = formatSpeedUp(each, rung(numbers[0]), compareN);
        rows.push([labelOf(each), formatCount(nodes), perNode, speed]);
      }
      const title = `[Measured](measurements.md) at n = ${compareN}`;
      return table([title, "Nodes", "Time per node", "Speed"], rows);
    },
  };
}
