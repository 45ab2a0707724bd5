// `npm run benchmark [variant]`: times the variants on this machine, for the docs to quote.
import os from "node:os";
import { range, sortBy, uniq } from "lodash";
import { ALL_PROBLEMS, type Problem } from "../kata/problems";
import { measure, type Measurement, type Plan } from "../runner/measure";
import { ENOUGH_ROUNDS } from "../runner/turns";
import { formatTime } from "../terminal/format";
import { note } from "../terminal/output";
import { shippedVariants } from "./rungs";
import { readTimings, type TimedRun, writeTimings } from "./timings";

const SIZES = { 51: [9, 12], 52: range(8, 19) };
/** The next size takes about seven times as long, so a variant that is this slow stops here. */
const LAST_RUN_MS = 5000;
/** The method of `compare`, with room for calls that take half a minute. */
const PLAN: Plan = {
  budget: 300,
  schedule: { seconds: 15, rounds: ENOUGH_ROUNDS, maxSeconds: 180 },
  skipsNodes: true,
};

function toRun({ variant, n, timing, megabytes, remark }: Measurement): TimedRun {
  const { problem, stem } = variant;
  if (!timing || !megabytes) throw new Error(`${stem} at n = ${n}: ${remark}`);
  note(`Problem ${problem.id}, n = ${n}: ${stem}: ${formatTime(timing.medianMs)}`);
  return { problem: problem.id, stem, n, ...timing, megabytes };
}

async function race(problem: Problem): Promise<TimedRun[]> {
  const runs: TimedRun[] = [];
  let variants = shippedVariants(problem);
  for (const n of SIZES[problem.id]) {
    const measurements = await measure(variants, n, PLAN);
    const runsAtN = measurements.map(toRun);
    runs.push(...runsAtN);
    variants = variants.filter((_, index) => runsAtN[index].medianMs <= LAST_RUN_MS);
  }
  return runs;
}

/** Times compare only within one race, so a problem's variants are all timed again together. */
async function retake(problems: Problem[]): Promise<void> {
  const processor = `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`;
  const machine = `${processor}, ${os.type()}, Node ${process.versions.node}`;
  const stored = readTimings();
  // The docs name one machine, so times from another are not kept.
  const retaken = machine === stored.machine ? problems : ALL_PROBLEMS;

  const runs = stored.runs.filter((run) => !retaken.some(({ id }) => id === run.problem));
  for (const problem of retaken) runs.push(...(await race(problem)));
  writeTimings({ machine, runs: sortBy(runs, "problem") });
}

function hasVariant(problem: Problem, wanted: string): boolean {
  return shippedVariants(problem).some(
    ({ name, stem, number }) => wanted === name || wanted === stem || Number(wanted) === number,
  );
}

const wanted = process.argv[2]?.toLowerCase();
const chosen = ALL_PROBLEMS.filter((problem) => !wanted || hasVariant(problem, wanted));
if (chosen.length > 0) {
  void retake(chosen);
} else {
  const names = uniq(ALL_PROBLEMS.flatMap(shippedVariants).map(({ name }) => name));
  note(`error: no variant ${JSON.stringify(wanted)}.\nChoose ${names.join(", ")}.`);
  process.exitCode = 2;
}
