// What can be asked of a solution's process. Each runs there, beside the solution.
import { Bench } from "tinybench";
import { toColumns } from "../checking/boards";
import { checkAnswer } from "../checking/check-answer";
import type { Check } from "../checking/faults";
import type { Program } from "../loading/compile";
import { Recorder } from "../tracing/recorder";
import type { Recording } from "../tracing/trace-data";
import { silenceConsole } from "./environment";
import { evaluate, type Solve } from "./evaluate";
import { peakMegabytes } from "./watchdog";

export interface Timing {
  medianMs: number;
  /** The median absolute deviation, as a fraction of the median; null for a single sample. */
  spread: number | null;
}

let loaded: Program;
let solve: Solve;
let kept: unknown;

export const operations = {
  load(program: Program): void {
    solve = evaluate(program);
    loaded = program;
  },

  /** Only calls the solution, so that a time limit covers nothing else. Returns milliseconds. */
  solveAndKeep(n: number): number {
    kept = undefined;
    const start = performance.now();
    kept = solve(n);
    return performance.now() - start;
  },

  checkKept(n: number): Check {
    return checkAnswer(loaded.problem.id, n, kept);
  },

  /** The kept boards as one byte a row: sent as strings, they would not share their rows. */
  keptColumns(n: number): Uint8Array {
    const boards = kept as string[][];
    const columns = new Uint8Array(boards.length * n);
    boards.forEach((board, index) => columns.set(toColumns(board), index * n));
    return columns;
  },

  /** Takes at least `samples` samples and at least `milliseconds`, after any warm-up. */
  time(
    n: number,
    plan: { samples: number; milliseconds: number; warmUpMilliseconds: number },
  ): Timing {
    kept = undefined;
    silenceConsole();
    const bench = new Bench({
      iterations: plan.samples,
      time: plan.milliseconds,
      warmup: plan.warmUpMilliseconds > 0,
      warmupIterations: 1,
      warmupTime: plan.warmUpMilliseconds,
      throws: true,
    });
    const [{ result }] = bench.add("solve", () => void solve(n), { async: false }).runSync();
    if (result.state !== "completed") throw new Error(`The benchmark is ${result.state}.`);
    const { p50, mad, samplesCount } = result.latency;
    return { medianMs: p50, spread: samplesCount > 1 && p50 > 0 ? mad / p50 : null };
  },

  peakMegabytes,

  countNodes(instrumented: Program, n: number): number {
    const probe = { nodes: 0 };
    const countingSolve = evaluate(instrumented, probe);
    probe.nodes = 0; // the file's top level may have called it already
    countingSolve(n);
    return probe.nodes;
  },

  record(instrumented: Program, n: number): Recording {
    const recorder = new Recorder();
    const answer = evaluate(instrumented, recorder)(n);
    return recorder.finish(checkAnswer(instrumented.problem.id, n, answer).count);
  },
};

export type Operations = typeof operations;
