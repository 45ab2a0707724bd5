// The far end of a SolutionProcess. It never returns to the event loop, so whatever a solution
// leaves in a timer or a promise never runs.
import { readSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { compileFunction } from "node:vm";
import { toColumns } from "../kata/boards";
import { type Check, checkAnswer, plainCopyOf } from "../kata/check-answer";
import { startStopwatch } from "../kata/clock";
import type { Runnable } from "../source/script";
import { bareRealm, evaluate, nodeRealm, type Solve } from "./realm";
import { describeThrown, type Thrown } from "./thrown";
import { allowSeconds, peakMegabytes, startWatchdog } from "./watchdog";

export type Operations = typeof operations;
export interface Request {
  operation: keyof Operations;
  parameters: unknown[];
  seconds: number;
  /** How many characters the solution may print meanwhile. */
  room: number;
}
export type Reply = { result: unknown } | { log: string } | Thrown;

/** The pipe after standard input, output and error. */
const CHANNEL = 3;

let loaded: Runnable;
let solve: Solve;
let answer: unknown;
/** What code that was added to the solution may write to. */
let probe = {};
let logRoom = 0;
const jobs = new Map<string, (...parameters: unknown[]) => unknown>();

/** What can be asked of a solution's process. */
const operations = {
  load(runnable: Runnable, isSandboxed: boolean): void {
    loaded = runnable;
    const realm = isSandboxed ? bareRealm() : nodeRealm(runnable.file, () => logRoom > 0);
    solve = evaluate(runnable, realm, probe);
  },

  /** Only calls the solution, so that a time limit covers nothing else. Returns milliseconds. */
  call(n: number): number {
    answer = undefined; // or two large answers would be in memory at once
    const readStopwatch = startStopwatch();
    answer = solve(n);
    return readStopwatch();
  },

  check: (n: number): Check => checkAnswer(loaded.problem, n, answer),

  answer: (): unknown => plainCopyOf(answer),

  takeProbe(): object {
    const written = probe;
    probe = {};
    return written;
  },

  /** Some of the last answer's boards, as one byte a row: strings would not share their rows. */
  columns(n: number, first: number, end: number): Uint8Array {
    const boards = Array.prototype.slice.call(answer, first, end) as string[][];
    const columns = new Uint8Array(boards.length * n);
    for (let i = 0; i < boards.length; i++) columns.set(toColumns([...boards[i]]), i * n);
    return columns;
  },

  /** Calls the solution until `milliseconds` have passed. Returns the mean time of a call. */
  takeTurn(n: number, milliseconds: number): number {
    answer = undefined;
    const readStopwatch = startStopwatch();
    const end = performance.now() + milliseconds;
    let calls = 0;
    do {
      solve(n);
      calls++;
    } while (performance.now() < end);
    return readStopwatch() / calls;
  },

  countNodes(counting: Runnable, n: number): number {
    const counter = { nodes: 0 };
    evaluate(counting, nodeRealm(counting.file), counter)(n);
    return counter.nodes;
  },

  /** Calls the `run` of a bundled module. A job is loaded once, and so keeps its state. */
  runJob(bundle: string, parameters: unknown[]): unknown {
    if (!jobs.has(bundle)) {
      const loadJob = compileFunction(`${bundle}; return bundled.run;`, ["require"]);
      jobs.set(bundle, loadJob(require));
    }
    return jobs.get(bundle)!(...parameters);
  },

  peakMegabytes,
};

function send(reply: Reply): void {
  writeFileSync(CHANNEL, `${serialize(reply).toString("base64")}\n`);
}

function receive(): Request {
  const buffer = Buffer.allocUnsafe(64 * 1024);
  let line = "";
  let piece: string;
  do {
    const length = readSync(CHANNEL, buffer);
    if (length === 0) process.kill(process.pid, "SIGKILL"); // nobody is listening any more
    piece = buffer.toString("latin1", 0, length);
    line += piece;
  } while (!piece.endsWith("\n"));
  return deserialize(Buffer.from(line, "base64"));
}

function sendLog(chunk: string | Uint8Array): boolean {
  if (logRoom > 0) send({ log: String(chunk).slice(0, logRoom) });
  logRoom -= chunk.length;
  return true;
}

/** The clock runs only here, and not while we wait for the other end. */
function carryOut({ operation, parameters, seconds, room }: Request): Reply {
  logRoom = room;
  allowSeconds(seconds);
  try {
    return { result: Reflect.apply(operations[operation], undefined, parameters) };
  } catch (thrown) {
    return describeThrown(thrown);
  } finally {
    allowSeconds(Infinity);
  }
}

function serve(): never {
  process.stdout.write = sendLog;
  process.stderr.write = sendLog;
  process.exit = (code): never => {
    throw new Error(`process.exit(${code ?? ""}) ended the program before it returned an answer.`);
  };
  send({ result: "ready" });
  while (true) {
    const reply = carryOut(receive());
    try {
      send(reply);
    } catch (thrown) {
      send(describeThrown(thrown)); // the result cannot be copied
    }
  }
}

void startWatchdog(Number(process.argv[2])).then(serve);
