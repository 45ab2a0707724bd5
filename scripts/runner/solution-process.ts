import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { buildSync } from "esbuild";
import type { Operations, Reply } from "./child";
import { type Runnable, toSourcePosition } from "./compile";
import { SolutionFailure } from "./errors";
import { MEGABYTES, SECONDS } from "./limits";

/** What one call printed. n is null for the file's top level. */
export interface Log {
  n: number | null;
  text: string;
}

// One bundle starts much faster than TypeScript sources, and every variant needs a new process.
let bundle: string | undefined;

function bundleChild(): string {
  return (bundle ??= buildSync({
    absWorkingDir: __dirname,
    entryPoints: ["child.ts"],
    bundle: true,
    platform: "node",
    format: "iife",
    define: { __filename: JSON.stringify(__filename) },
    write: false,
  }).outputFiles[0].text);
}

/**
 * An ordinary Node process that holds one loaded solution. It keeps a hang or a crash away from
 * us, and it keeps timings honest: in Jest's sandbox, `Math.abs` alone is many times slower.
 */
export class SolutionProcess {
  logs: Log[] = [];
  /** How many characters are kept of what one call prints. */
  logRoom = 2000;

  private child!: ChildProcess;
  private replies!: AsyncIterator<string>;
  private ready!: Promise<unknown>;
  /** Says why the process ended, once it has. */
  private ended!: Promise<SolutionFailure>;
  private loaded: Runnable | undefined;

  constructor(
    private readonly megabytes = MEGABYTES,
    private readonly signal?: AbortSignal,
  ) {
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

  /** Throws a SolutionFailure if the solution throws, dies, or takes longer than `seconds`. */
  async request<Name extends keyof Operations>(
    seconds: number,
    operation: Name,
    ...parameters: Parameters<Operations[Name]>
  ): Promise<ReturnType<Operations[Name]>> {
    this.signal?.throwIfAborted();
    if (!this.isAlive) this.start();
    await this.ready; // Node's start-up is not the solution's time
    const room = operation === "load" || operation === "call" ? this.logRoom : 0;
    const request = serialize({ operation, parameters, room }).toString("base64");
    (this.child.stdio[3] as Duplex).write(`${request}\n`);

    let overtime: SolutionFailure | undefined;
    const expire = (): void => {
      overtime = new SolutionFailure("time-limit", `No answer within ${seconds} s.`);
      void this.stop();
    };
    const timer = seconds === Infinity ? undefined : setTimeout(expire, seconds * 1000);
    const log: Log = { n: operation === "call" ? (parameters[0] as number) : null, text: "" };
    let reply: Reply | undefined;
    while ((reply = await this.nextReply()) && "log" in reply) log.text += reply.log;
    clearTimeout(timer);
    if (log.text) this.logs.push(log);

    if (!reply || overtime) throw await this.ended.then((failure) => overtime ?? failure);
    if ("result" in reply) return reply.result as ReturnType<Operations[Name]>;
    const position = this.loaded && reply.position && toSourcePosition(this.loaded, reply.position);
    throw new SolutionFailure("runtime-error", reply.error, position);
  }

  async stop(): Promise<void> {
    this.child.kill("SIGKILL");
    await this.ended;
  }

  private start(): void {
    // The heap may outgrow the limit, so that the watchdog acts before V8 starts to thrash.
    const flags = [`--max-old-space-size=${2 * this.megabytes}`, "-", String(this.megabytes)];
    const child = (this.child = spawn(process.execPath, flags, {
      // Extra certificates are slow to load, and a solution needs no network.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      stdio: ["pipe", "ignore", "pipe", "pipe"],
    }));
    for (const pipe of child.stdio) pipe?.on("error", () => {}); // a death shows as it closes
    child.stdin!.end(bundleChild());
    this.replies = createInterface(child.stdio[3] as Duplex)[Symbol.asyncIterator]();
    this.ready = this.nextReply();

    // The watchdog and V8 both say on standard error when memory has run out.
    let failure = new SolutionFailure("runtime-error", "The program ended before it answered.");
    child.stderr!.on("data", (text) => {
      if (!/out of memory|invalid size error/.test(String(text))) return;
      failure = new SolutionFailure("memory-limit", `Used more than ${this.megabytes} MB.`);
    });
    this.ended = new Promise((resolve) => child.on("close", () => resolve(failure)));
    // A process that the solution started can hold the pipe open long after.
    child.on("exit", () => setTimeout(() => child.stderr!.destroy(), 200).unref());
  }

  /** Undefined once the process has ended, be it in the middle of a line. */
  private nextReply(): Promise<Reply | undefined> {
    const reply = this.replies
      .next()
      .then(({ value }) => deserialize(Buffer.from(value, "base64")));
    return reply.catch(() => undefined);
  }
}

/** Lends a process to `work`, and leaves none behind. An abort stops the process at once. */
export async function withProcess<Result>(
  work: (solution: SolutionProcess) => Promise<Result>,
  { megabytes, signal }: { megabytes?: number; signal?: AbortSignal } = {},
): Promise<Result> {
  const solution = new SolutionProcess(megabytes, signal);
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
