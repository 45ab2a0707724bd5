import path from "node:path";
import type { Problem } from "../kata/problems";
import type { SolutionProcess } from "../runner/solution-process";
import { hasSearchInUse } from "../source/calls";
import { compileUnchecked } from "../source/compile";
import { withinLimits } from "../source/limits";
import type { Program } from "../source/program";
import type { Runnable } from "../source/script";
import { findHolders } from "./board/find-holders";
import type { Holder } from "./board/holder";
import { orient } from "./board/orient";
import type { run } from "./recorder";
import { Timeline } from "./recording";
import { Watch } from "./watch";
import { withSteps } from "./with-steps";

const RECORDER = path.join(__dirname, "recorder.ts");
/** Far fewer than any machine records, so that only a run that is stuck meets the clock. */
const STEPS_PER_SECOND = 2000;
/** On a smaller board, a column cannot be told from a flag or from a diagonal. */
const SMALLEST_READABLE_N = 4;
/** The smallest size whose first solution differs from all its images, and so shows which way is up. */
const MODEL_N = 5;
const MAX_STEPS_OF_MODEL = 5000;
/** Enough for every rung at n = 8. */
const MAX_STEPS = 120_000;

/** A run at a size that shows where the queens are kept, and which way is up. */
interface Model {
  timeline: Timeline;
  holders: Holder[];
}

/** Records one program at several sizes. Making the copy takes longer than running it. */
export class Camera {
  private readonly stepping: Runnable;
  private model?: Model;

  constructor(
    readonly solution: SolutionProcess,
    readonly program: Program,
    readonly problem: Problem,
  ) {
    const copy = withinLimits(() => withSteps(program, problem));
    this.stepping = compileUnchecked(copy, problem);
  }

  async record(n: number, maxSteps = MAX_STEPS): Promise<Watch> {
    const { tree } = this.program;
    this.model ??= await this.recordModel();
    const timeline = await this.run(n, maxSteps);

    // A right run has shown for good where the queens are kept, and a tiny one could not.
    const { model } = this;
    const isConclusive = model.timeline.isRight && model.holders[0]?.column;
    const followsModel = n < SMALLEST_READABLE_N || isConclusive;
    const holders = followsModel ? model.holders : findHolders(timeline, tree);
    return new Watch(
      tree,
      timeline,
      holders.map((holder) => orient(holder, [model.timeline, timeline])),
    );
  }

  private async recordModel(): Promise<Model> {
    const timeline = await this.run(MODEL_N, MAX_STEPS_OF_MODEL);
    return { timeline, holders: findHolders(timeline, this.program.tree) };
  }

  private async run(n: number, maxSteps: number): Promise<Timeline> {
    const { solution, program, stepping } = this;
    const job = { stepping, n, maxSteps, hasSearch: hasSearchInUse(program.tree) };
    return new Timeline(
      await solution.runJob<typeof run>(maxSteps / STEPS_PER_SECOND, RECORDER, job),
    );
  }
}
