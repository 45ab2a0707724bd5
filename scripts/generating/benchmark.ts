// `npm run benchmark`: times every rung on this machine. `npm run generate` then quotes the times.
import os from "node:os";
import { ALL_PROBLEMS } from "../catalog/problems";
import { listRungs, type Variant } from "../catalog/variants";
import { measure } from "../comparing/measure";
import { formatTime } from "../terminal/format";
import { note } from "../terminal/output";
import { withProgress } from "../terminal/progress";
import { type TimedRun, writeTimings } from "./timings";

const SIZES = { 51: [9, 12], 52: [8, 9, 10, 11, 12, 13, 14, 15, 16, 17] };
const BUDGET_SECONDS = 120;
/** The next size takes about seven times as long, so a rung that is this slow stops here. */
const LAST_RUN_MS = 10_000;

/** Other work on the machine only ever adds time, and a short run can fall wholly within it. */
function roundsAt(n: number): number {
  return n <= 13 ? 9 : 2;
}

async function timeRung(rung: Variant, n: number): Promise<TimedRun> {
  const label = `Problem ${rung.problem.id}, n = ${n}: ${rung.name}`;
  const { medianMs, spread, megabytes, remark } = await withProgress(label, () =>
    measure(rung, n, BUDGET_SECONDS, { withNodes: false }),
  );
  if (medianMs === null || megabytes === null) throw new Error(`${label}: ${remark}`);
  note(`${label}: ${formatTime(medianMs)}`);
  return {
    problem: rung.problem.id,
    stem: rung.stem,
    n,
    medianMs: Number(medianMs.toPrecision(4)),
    spread: spread && Number(spread.toFixed(3)),
    megabytes,
  };
}

/** The rungs take turns, so that the two times in a ratio are taken under the same conditions. */
async function bestRuns(rungs: Variant[], n: number): Promise<TimedRun[]> {
  const best: TimedRun[] = [];
  for (let round = 0; round < roundsAt(n); round++) {
    for (const [index, rung] of rungs.entries()) {
      const run = await timeRung(rung, n);
      if (round === 0 || run.medianMs < best[index].medianMs) best[index] = run;
    }
  }
  return best;
}

async function timeAllRungs(): Promise<void> {
  const runs: TimedRun[] = [];
  for (const problem of ALL_PROBLEMS) {
    let rungs = listRungs(problem);
    for (const n of SIZES[problem.id]) {
      const best = await bestRuns(rungs, n);
      runs.push(...best);
      rungs = rungs.filter((_, index) => best[index].medianMs <= LAST_RUN_MS);
    }
  }
  const processor = `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`;
  writeTimings({ machine: `${processor}, ${os.type()}, Node ${process.versions.node}`, runs });
}

void timeAllRungs();
