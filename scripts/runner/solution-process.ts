import { type ChildProcess, spawn } from "node:child_process";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { SolutionFailure } from "../kata/errors";
import { MEGABYTES, SECONDS } from "../kata/limits";
import { type Runnable, sourceFinder } from "../source/script";
import { bundleOf } from "./bundle";
import type { Operations, Reply, Request } from "./child";
import type { Thrown } from "./thrown";

/** What one call printed. n is null for the file's top level. */
export interface Log {
  n: number | null;
  text: string;
}

const CHILD = path.join(__dirname, "child.ts");
/** After an exit, how long the last words on standard error may take to arrive. */
const LAST_WORDS_MILLISECONDS = 200;
const WITHHELD_VARIABLES = {
  NODE_EXTRA_CA_CERTS: undefined, // slow to load, and a solution needs no network
  FORCE_COLOR: undefined, // would put colour codes into the logs, and from there into JSON
};

export interface ProcessOptions {
  megabytes?: number;
  signal?: AbortSignal;
  nodeFlags?: string[];
}

/**
 * An ordinary Node process that holds one loaded solution. It keeps a hang or a crash away from
 * us, and it keeps timings honest: in Jest's sandbox, `Math.abs` alone is many times slower.
 */
export class SolutionProcess {
  logs: Log[] = [];
  /** How many characters are kept of what one call prints. */
  logRoom = 2000;
  /** Hears each piece as it is printed. */
  onLog: ((text: string) => void) | undefined;

  private child!: ChildProcess;
  private channel!: Duplex;
  private replies!: AsyncIterator<string>;
  private ready!: Promise<unknown>;
  /** Says why the process ended, once it has. */
  private ended!: Promise<SolutionFailure>;
  private loaded: Runnable | undefined;
  /** The limit of the latest request. */
  private seconds = Infinity;

  private readonly megabytes: number;
  private readonly signal?: AbortSignal;
  private readonly nodeFlags: string[];

  constructor({ megabytes = MEGABYTES, signal, nodeFlags = [] }: ProcessOptions = {}) {
    this.megabytes = megabytes;
    this.signal = signal;
    this.nodeFlags = nodeFlags;
    this.start();
  }

  get isAlive(): boolean {
    return !this.child.killed && this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Replaces the loaded copy with a fresh one, running its top-level code. */
  async load(runnable: Runnable, seconds = SECONDS, isSandboxed = false): Promise<void> {
    this.loaded = runnable;
    await this.request(seconds, "load", runnable, isSandboxed);
  }

  /** Calls the `run` that one of our modules exports, there in the solution's process. */
  async runJob<Run extends (...parameters: never[]) => unknown>(
    seconds: number,
    file: string,
    ...parameters: Parameters<Run>
  ): Promise<ReturnType<Run>> {
    return (await this.request(seconds, "runJob", bundleOf(file), parameters)) as ReturnType<Run>;
  }

  /** Throws a SolutionFailure if the solution throws, dies, or runs for longer than `seconds`. */
  async request<Name extends keyof Operations>(
    seconds: number,
    operation: Name,
    ...parameters: Parameters<Operations[Name]>
  ): Promise<ReturnType<Operations[Name]>> {
    this.signal?.throwIfAborted();
    if (!this.isAlive) this.start();
    await this.ready; // Node's start-up is not the solution's time

    const isHeard = operation === "load" || operation === "call";
    const request: Request = { operation, parameters, seconds, room: isHeard ? this.logRoom : 0 };
    this.seconds = seconds;
    this.channel.write(`${serialize(request).toString("base64")}\n`);

    const reply = await this.replyAfterLogs(operation === "call" ? Number(parameters[0]) : null);
    if (!reply) throw await this.ended;
    if ("error" in reply) throw this.toFailure(reply);
    return reply.result as ReturnType<Operations[Name]>;
  }

  async stop(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }

  private start(): void {
    // The heap may outgrow the limit, so that the watchdog acts before V8 starts to thrash.
    const heapLimit = `--max-old-space-size=${2 * this.megabytes}`;
    const flags = [heapLimit, ...this.nodeFlags, "-", String(this.megabytes)];
    const child = spawn(process.execPath, flags, {
      env: { ...process.env, ...WITHHELD_VARIABLES },
      stdio: ["pipe", "ignore", "pipe", "pipe"],
    });
    for (const pipe of child.stdio) pipe?.on("error", () => {}); // a death shows as it closes
    child.stdin!.end(bundleOf(CHILD));

    this.child = child;
    this.channel = child.stdio[3] as Duplex;
    this.replies = createInterface(this.channel)[Symbol.asyncIterator]();
    this.ready = this.nextReply();
    this.ended = this.causeOfDeath(child);
  }

  private causeOfDeath(child: ChildProcess): Promise<SolutionFailure> {
    let cause = new SolutionFailure("runtime-error", "The program ended before it answered.");
    // The watchdog and V8 both say on standard error what has run out.
    child.stderr!.on("data", (text) => {
      if (/out of memory|invalid size error/.test(String(text))) {
        cause = new SolutionFailure("memory-limit", `Used more than ${this.megabytes} MB.`);
      } else if (String(text).includes("out of time")) {
        cause = new SolutionFailure("time-limit", `No answer within ${this.seconds} s.`);
      }
    });
    // A process that the solution started can hold the pipe open long after.
    child.on("exit", () => {
      setTimeout(() => child.stderr!.destroy(), LAST_WORDS_MILLISECONDS).unref();
    });
    return new Promise((resolve) => child.on("close", () => resolve(cause)));
  }

  private async replyAfterLogs(n: number | null): Promise<Exclude<Reply, { log: string }> | null> {
    let text = "";
    let reply = await this.nextReply();
    while (reply && "log" in reply) {
      text += reply.log;
      this.onLog?.(reply.log);
      reply = await this.nextReply();
    }
    if (text) this.logs.push({ n, text });
    return reply;
  }

  /** Null once the process has ended, be it in the middle of a line. */
  private async nextReply(): Promise<Reply | null> {
    try {
      const { value } = await this.replies.next();
      return deserialize(Buffer.from(value, "base64"));
    } catch {
      return null;
    }
  }

  private toFailure({ error, position: place, unknownName }: Thrown): SolutionFailure {
    const position = this.loaded && place && sourceFinder(this.loaded)(place);
    return new SolutionFailure("runtime-error", error, { position, unknownName });
  }
}

/** Lends a process to `work`, and leaves none behind. An abort stops the process at once. */
export async function withProcess<Result>(
  work: (solution: SolutionProcess) => Promise<Result>,
  options: ProcessOptions = {},
): Promise<Result> {
  const { signal } = options;
  const solution = new SolutionProcess(options);
  const stop = (): Promise<void> => solution.stop();
  signal?.addEventListener("abort", stop);
  try {
    await setImmediate(); // lets the process boot while `work` is busy compiling
    return await work(solution);
  } finally {
    signal?.removeEventListener("abort", stop);
    await stop();
    signal?.throwIfAborted();
  }
}
