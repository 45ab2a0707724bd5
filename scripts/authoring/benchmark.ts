// `npm run benchmark [variant]`: times the variants on this machine, for the docs to quote.
import os from "node:os";
import { range } from "lodash";
import { ALL_PROBLEMS } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { compile } from "../runner/compile";
import { GENEROUS_MEGABYTES, SECONDS } from "../runner/limits";
import { timeAgain } from "../runner/measure";
import { readProgram } from "../runner/program";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { failed, trial } from "../runner/trial";
import { formatTime } from "../terminal/format";
import { note } from "../terminal/output";
import { rung, shippedVariants } from "./rungs";
import { readTimings, runAt, type TimedRun, writeTimings } from "./timings";

const SIZES = { 51: [9, 12], 52: range(8, 19) };
/** A call that takes over half of this is its own only sample. */
const BUDGET_SECONDS = 2;
/** The next size takes about seven times as long, so a variant that is this slow stops here. */
const LAST_RUN_MS = 3000;

/** Other work on the machine only ever adds time, and a short run can fall wholly within it. */
const roundsAt = (n: number): number => (n <= 12 ? 5 : 3);

function timeOnce({ file, problem, stem }: Variant, n: number): Promise<TimedRun> {
  async function run(solution: SolutionProcess): Promise<TimedRun> {
    const runnable = compile(readProgram(file), problem, false);
    const [first] = await trial(solution, runnable, [n], { seconds: () => 300 });
    if (failed(first)) throw new Error(`${stem} at n = ${n}: ${first.verdict}`);
    const megabytes = await solution.request(SECONDS, "peakMegabytes");
    const timing = await timeAgain(solution, first, BUDGET_SECONDS);
    note(`Problem ${problem.id}, n = ${n}: ${stem}: ${formatTime(timing.medianMs)}`);
    return { problem: problem.id, stem, n, ...timing, megabytes };
  }
  return withProcess(run, { megabytes: GENEROUS_MEGABYTES });
}

/** The variants take turns, so that the two times in a ratio are taken under the same conditions. */
async function timeInTurns(variants: Variant[]): Promise<TimedRun[]> {
  const runs: TimedRun[] = [];
  for (const n of SIZES[variants[0].problem.id]) {
    const best: TimedRun[] = [];
    for (let round = 0; round < roundsAt(n); round++) {
      for (const [index, variant] of variants.entries()) {
        const run = await timeOnce(variant, n);
        if (round === 0 || run.medianMs < best[index].medianMs) best[index] = run;
      }
    }
    runs.push(...best);
    variants = variants.filter((_, index) => best[index].medianMs <= LAST_RUN_MS);
  }
  return runs;
}

async function timeAll(): Promise<void> {
  const runs: TimedRun[] = [];
  for (const problem of ALL_PROBLEMS) runs.push(...(await timeInTurns(shippedVariants(problem))));
  const processor = `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`;
  writeTimings({ machine: `${processor}, ${os.type()}, Node ${process.versions.node}`, runs });
}

/** The baseline shows how this machine differs from the stored run, and the times are scaled by it. */
async function retime(variants: Variant[]): Promise<void> {
  const { machine, runs: stored } = readTimings();
  let runs = stored;
  for (const variant of variants) {
    const baseline = rung(variant.number === 6 ? 5 : 6, variant.problem.id);
    const isVariant = ({ problem, stem }: TimedRun): boolean =>
      problem === variant.problem.id && stem === variant.stem;
    const fresh = await timeInTurns([baseline, variant]);
    const scaled = fresh.filter(isVariant).map((run) => {
      const beside = fresh.findLast((each) => !isVariant(each) && each.n <= run.n)!;
      const scale = (runAt(baseline, beside.n) ?? beside).medianMs / beside.medianMs;
      return { ...run, medianMs: run.medianMs * scale };
    });
    runs = [...runs.filter((run) => !isVariant(run)), ...scaled];
  }
  writeTimings({ machine, runs });
}

const wanted = process.argv[2]?.toLowerCase();
const shipped = ALL_PROBLEMS.flatMap(shippedVariants);
const chosen = shipped.filter(
  ({ name, stem, number }) => wanted === name || wanted === stem || Number(wanted) === number,
);
if (wanted === undefined) void timeAll();
else if (chosen.length > 0) void retime(chosen);
else {
  const names = [...new Set(shipped.map(({ name }) => name))].join(", ");
  note(`error: no variant ${JSON.stringify(wanted)}.\nChoose ${names}.`);
  process.exitCode = 2;
}
