import path from "node:path";
import type { Problem } from "../kata/problems";
import type { SolutionProcess } from "../runner/solution-process";
import { hasSearchInUse } from "../source/calls";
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
const MAX_STEPS_OF_MODEL = 5000;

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

  /** Runs the program at one size. `telling` is its run at TELLING_N, if that has been made. */
  async record(n: number, maxSteps = 100_000, telling?: Watch): Promise<Watch> {
    const { solution, program, stepping, isSandboxed } = this;
    const seconds = maxSteps / STEPS_PER_SECOND;
    const job = { stepping, n, maxSteps, isSandboxed, hasSearch: hasSearchInUse(program.tree) };
    const recording = await solution.runJob<typeof run>(seconds, RECORDER, job);
    const timeline = new Timeline(recording);
    if (n === TELLING_N) return new Watch(program, this.problem, timeline);

    // A right run has shown for good where the queens are kept, and a tiny one could not.
    const model = telling ?? (await this.record(TELLING_N, Math.min(maxSteps, MAX_STEPS_OF_MODEL)));
    const isConclusive = model.timeline.isRight && model.board?.holder.column;
    const followsModel = n < TELLING_N || isConclusive;
    return new Watch(program, this.problem, timeline, followsModel ? model : undefined);
  }
}
