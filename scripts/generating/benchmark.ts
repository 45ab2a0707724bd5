// `npm run benchmark`: times every rung on this machine. `npm run generate` then quotes the times.
import os from "node:os";
import { ALL_PROBLEMS } from "../catalog/problems";
import { listRungs } from "../catalog/variants";
import { measure } from "../comparing/measure";
import { formatTime } from "../terminal/format";
import { note } from "../terminal/output";
import { withProgress } from "../terminal/progress";
import { type TimedRun, writeTimings } from "./timings";

const SIZES = { 51: [9, 12], 52: [8, 9, 10, 11, 12, 13, 14, 15, 16, 17] };
const BUDGET_SECONDS = 200;
/** The next size takes about seven times as long, so a rung that is this slow stops here. */
const LAST_RUN_MS = 10_000;

async function timeAllRungs(): Promise<void> {
  const runs: TimedRun[] = [];
  for (const problem of ALL_PROBLEMS) {
    const rungs = new Set(listRungs(problem));
    // Size by size, so that the two times in a ratio are taken close together.
    for (const n of SIZES[problem.id]) {
      for (const rung of rungs) {
        const label = `Problem ${problem.id}, n = ${n}: ${rung.name}`;
        const { medianMs, spread, megabytes, remark } = await withProgress(label, () =>
          measure(rung, n, BUDGET_SECONDS, { withNodes: false }),
        );
        if (medianMs === null || megabytes === null) throw new Error(`${label}: ${remark}`);
        note(`${label}: ${formatTime(medianMs)}`);
        runs.push({
          problem: problem.id,
          stem: rung.stem,
          n,
          medianMs: Number(medianMs.toPrecision(4)),
          spread: spread && Number(spread.toFixed(3)),
          megabytes,
        });
        if (medianMs > LAST_RUN_MS) rungs.delete(rung);
      }
    }
  }
  const processor = `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`;
  writeTimings({ machine: `${processor}, ${os.type()}, Node ${process.versions.node}`, runs });
}

void timeAllRungs();
