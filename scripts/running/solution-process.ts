import type { ChildProcess } from "node:child_process";
import type { Check } from "../checking/faults";
import { type Program, toSourcePosition } from "../loading/compile";
import { SolutionFailure } from "../loading/solution-failure";
import type { Reply, Request } from "./child";
import type { Operations } from "./operations";
import { startChild } from "./start-child";

const MAX_OUTPUT_LENGTH = 4000;
const CHECKER_SECONDS = 60;

/**
 * An ordinary Node process that holds one loaded solution. It keeps a hang or a crash away from
 * us, and it keeps timings honest: in Jest's sandbox, `Math.abs` alone is many times slower.
 */
export class SolutionProcess {
  /** The start of what the solution printed. */
  output = "";

  private readonly child: ChildProcess;
  private readonly ready: Promise<unknown>;
  /** Says why the process ended, once it has and all its output is in. */
  private readonly ended: Promise<SolutionFailure>;
  private stoppedFor: SolutionFailure | undefined;
  private program: Program | undefined;

  constructor(megabytes: number) {
    this.child = startChild(megabytes);
    let lastWords = "";
    this.child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.output = (this.output + text).slice(0, MAX_OUTPUT_LENGTH);
    });
    this.child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      lastWords = (lastWords + text).slice(-10 * MAX_OUTPUT_LENGTH);
    });
    this.ready = this.nextReply();
    this.ended = new Promise((resolve) => {
      this.child.on("close", () => resolve(this.stoppedFor ?? explainEnd(lastWords, megabytes)));
      // A process that the solution started can hold the pipes open long after.
      this.child.on("exit", () => setTimeout(() => this.closePipes(), 200).unref());
    });
  }

  get isAlive(): boolean {
    return this.child.connected && !this.child.killed;
  }

  /** Replaces the loaded copy with a fresh one, running its top-level code. */
  async load(program: Program, seconds: number): Promise<void> {
    this.program = program;
    await this.request(seconds, "load", program);
  }

  /** Calls the solution once, and checks its answer. The checker's time is not held against it. */
  async check(n: number, seconds: number): Promise<Check & { milliseconds: number }> {
    const milliseconds = await this.request(seconds, "solveAndKeep", n);
    return { ...(await this.request(CHECKER_SECONDS, "checkKept", n)), milliseconds };
  }

  /** Throws a SolutionFailure if the solution throws, dies, or takes longer than `seconds`. */
  async request<Name extends keyof Operations>(
    seconds: number,
    operation: Name,
    ...parameters: Parameters<Operations[Name]>
  ): Promise<ReturnType<Operations[Name]>> {
    await Promise.race([this.ended, this.ready]); // Node's start-up is not the solution's time
    const request: Request = { operation, parameters };
    this.child.send(request, () => {}); // a dead process is reported through `ended`

    const overtime = new SolutionFailure("time-limit", `No answer within ${seconds} s.`);
    const timer =
      seconds === Infinity ? undefined : setTimeout(() => void this.stop(overtime), seconds * 1000);
    const reply = await Promise.race([this.ended, this.nextReply()]);
    clearTimeout(timer);

    if (reply instanceof SolutionFailure) throw reply;
    if ("result" in reply) return reply.result as ReturnType<Operations[Name]>;
    const position =
      this.program && reply.position && toSourcePosition(this.program, reply.position);
    throw new SolutionFailure("runtime-error", reply.error, position);
  }

  async stop(reason?: SolutionFailure): Promise<void> {
    this.stoppedFor ??= reason;
    this.child.kill("SIGKILL");
    await this.ended;
  }

  private nextReply(): Promise<Reply> {
    return new Promise((resolve) => this.child.once("message", resolve));
  }

  private closePipes(): void {
    this.child.stdout?.destroy();
    this.child.stderr?.destroy();
  }
}

/** The watchdog and V8 both say on standard error when memory has run out. */
function explainEnd(lastWords: string, megabytes: number): SolutionFailure {
  return /out of memory|invalid size error/.test(lastWords)
    ? new SolutionFailure("memory-limit", `Used more than ${megabytes} MB of memory.`)
    : new SolutionFailure("runtime-error", "The program ended before it returned an answer.");
}

/** Lends a process to `work`, and leaves none behind. An abort stops the process at once. */
export async function withProcess<Result>(
  megabytes: number,
  work: (solution: SolutionProcess) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const solution = new SolutionProcess(megabytes);
  const stop = (): Promise<void> => solution.stop();
  signal?.addEventListener("abort", stop);
  try {
    return await work(solution);
  } finally {
    signal?.removeEventListener("abort", stop);
    await stop();
    signal?.throwIfAborted();
  }
}
