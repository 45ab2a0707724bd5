import path from "node:path";
import type { Problem } from "../kata/problems";
import type { SolutionProcess } from "../runner/solution-process";
import { compileUnchecked } from "../source/compile";
import { withinLimits } from "../source/limits";
import type { Program } from "../source/program";
import type { Runnable } from "../source/script";
import type { run } from "./recorder";
import { Timeline } from "./recording";
import { Watch } from "./watch";
import { withSteps } from "./with-steps";

const RECORDER = path.join(__dirname, "recorder.ts");
/** Far fewer than any machine records, so that only a run that is stuck meets the clock. */
const STEPS_PER_SECOND = 2000;
/** On a smaller board, a column cannot be told from a flag or from a diagonal. */
export const TELLING_N = 4;

/** Records one program at several sizes. Making the copy takes longer than running it. */
export class Camera {
  private readonly stepping: Runnable;

  /** A program that we have changed runs with no way out to the disk. */
  constructor(
    private readonly solution: SolutionProcess,
    private readonly program: Program,
    private readonly problem: Problem,
    private readonly isSandboxed = false,
  ) {
    const copy = withinLimits(() => withSteps(program, problem));
    this.stepping = compileUnchecked(copy, problem);
  }

  /** Runs the program at one size. A tiny board is read as that of `larger`, a run at a telling size. */
  async record(n: number, maxSteps = 100_000, larger?: Watch): Promise<Watch> {
    const { solution, stepping, isSandboxed } = this;
    const seconds = maxSteps / STEPS_PER_SECOND;
    const job = { stepping, n, maxSteps, isSandboxed };
    const recording = await solution.runJob<typeof run>(seconds, RECORDER, job);
    const model = n < TELLING_N ? (larger ?? (await this.record(TELLING_N, maxSteps))) : undefined;
    return new Watch(this.program, this.problem, new Timeline(recording), model);
  }
}
