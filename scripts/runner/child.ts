// The far end of a SolutionProcess. It never returns to the event loop, so whatever a solution
// leaves in a timer or a promise never runs.
import { readSync, writeFileSync } from "node:fs";
import { inspect, types } from "node:util";
import { deserialize, serialize } from "node:v8";
import { Bench } from "tinybench";
import { toColumns } from "../kata/boards";
import { type Check, checkAnswer } from "../kata/check-answer";
import type { Runnable } from "./compile";
import type { Position } from "./errors";
import { bareRealm, evaluate, nodeRealm, SOLUTION_FILE_NAME, type Solve } from "./realm";
import { Recorder } from "./recorder";
import type { Recording } from "./recording";
import { screen } from "./screen";
import { peakMegabytes, startWatchdog } from "./watchdog";

export type Operations = typeof operations;
export type Reply =
  { result: unknown } | { log: string } | { error: string; position: Position | null };

const CHANNEL = 3;
let loaded: Runnable;
let solve: Solve;
let kept: unknown;
/** How many more characters the solution may print. After that, logging costs nothing. */
let logRoom = 0;

const cappedConsole = Object.fromEntries(
  Object.entries(console).map(([name, method]) => [
    name,
    (...values: unknown[]): void => void (logRoom > 0 && method(...values)),
  ]),
);

/** What can be asked of a solution's process. */
const operations = {
  load(runnable: Runnable, isSandboxed: boolean): void {
    loaded = runnable;
    solve = evaluate(runnable, isSandboxed ? bareRealm() : nodeRealm(runnable.file, cappedConsole));
  },

  /** Only calls the solution, so that a time limit covers nothing else. Returns milliseconds. */
  call(n: number): number {
    kept = undefined;
    const start = performance.now();
    kept = solve(n);
    return performance.now() - start;
  },

  answer: (): unknown => kept,

  check: (n: number): Check => checkAnswer(loaded.problem, n, kept),

  /** The kept boards as one byte a row: sent as strings, they would not share their rows. */
  columns(n: number): Uint8Array {
    const boards = kept as string[][];
    const columns = new Uint8Array(boards.length * n);
    for (let i = 0; i < boards.length; i++) columns.set(toColumns([...boards[i]]), i * n);
    return columns;
  },

  /** `spread` is the median absolute deviation, as a fraction of the median. */
  time(n: number, samples: number, warmup: boolean): { medianMs: number; spread: number | null } {
    kept = undefined;
    const plan = { iterations: samples, time: 50, warmup, warmupIterations: 1, warmupTime: 100 };
    const bench = new Bench({ ...plan, throws: true });
    const [{ result }] = bench.add("solve", () => void solve(n), { async: false }).runSync();
    if (result.state !== "completed") throw new Error(`The benchmark is ${result.state}.`);
    const { p50, mad, samplesCount } = result.latency;
    return { medianMs: p50, spread: samplesCount > 1 && p50 > 0 ? mad / p50 : null };
  },

  countNodes(counting: Runnable, n: number): number {
    const probe = { nodes: 0 };
    evaluate(counting, nodeRealm(counting.file, cappedConsole), probe)(n);
    return probe.nodes;
  },

  record(stepping: Runnable, n: number, maxSteps: number): Recording {
    const recorder = new Recorder(n, maxSteps);
    return recorder.record(() => {
      const answer = evaluate(stepping, nodeRealm(stepping.file, cappedConsole), recorder)(n);
      return checkAnswer(stepping.problem, n, answer);
    });
  },

  screen,
  peakMegabytes,
};

function describe(thrown: unknown): Reply {
  if (!types.isNativeError(thrown)) {
    return { error: `Threw ${inspect(thrown).slice(0, 500)}`, position: null };
  }
  // The innermost frame in the solution. The others are ours or a library's.
  const frame = RegExp(`^ +at .*${SOLUTION_FILE_NAME}:(\\d+):(\\d+)`, "m").exec(`${thrown.stack}`);
  return {
    error: `${thrown.name}: ${thrown.message}`.split("\nRequire stack:")[0].slice(0, 500),
    position: frame && { line: Number(frame[1]), column: Number(frame[2]) },
  };
}

function send(reply: Reply): void {
  writeFileSync(CHANNEL, `${serialize(reply).toString("base64")}\n`);
}

function receive(): { operation: keyof Operations; parameters: unknown[]; room: number } {
  const buffer = Buffer.allocUnsafe(65536);
  let line = "";
  for (let piece = ""; !piece.endsWith("\n"); line += piece) {
    piece = buffer.toString("latin1", 0, readSync(CHANNEL, buffer));
    if (piece === "") process.kill(process.pid, "SIGKILL"); // nobody is listening any more
  }
  return deserialize(Buffer.from(line, "base64"));
}

function serve(): never {
  process.stdout.write = process.stderr.write = (chunk): boolean => {
    if (logRoom > 0) send({ log: String(chunk).slice(0, logRoom) });
    logRoom -= chunk.length;
    return true;
  };
  process.exit = (code): never => {
    throw new Error(`process.exit(${code ?? ""}) ended the program before it returned an answer.`);
  };
  send({ result: "ready" });
  while (true) {
    const { operation, parameters, room } = receive();
    logRoom = room;
    try {
      send({ result: Reflect.apply(operations[operation], undefined, parameters) });
    } catch (thrown) {
      send(describe(thrown));
    }
  }
}

void startWatchdog(Number(process.argv[2])).then(serve);
