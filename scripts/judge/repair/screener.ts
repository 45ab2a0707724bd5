import path from "node:path";
import { chunk } from "lodash";
import { ignoreFailure } from "../../kata/errors";
import type { SolutionProcess } from "../../runner/solution-process";
import type { Runnable } from "../../source/script";
import type { run, Sample } from "./screen";

/** Ends a search that has no deadline. It is about as many changed copies as 5 s allow. */
export const MAX_COPIES = 10_000;

const SCREEN = path.join(__dirname, "screen.ts");
/** n = 4 tells the most for the least work, and 5 is the first odd size with a real search. */
const SIZES = [4, 5, 1, 2, 3, 6];
// A right copy needs a millisecond or two for those sizes. A larger one takes far longer.
const MILLISECONDS_PER_COPY = 40;
const MILLISECONDS_WITH_LARGER_SIZE = 500;
/** Without a deadline there is no hurry, and a slow machine must not lose a right copy. */
const PATIENCE_WITHOUT_DEADLINE = 5;

/** Shares copies out among some processes, and keeps account of the search's work and time. */
export class Screener {
  private readonly sizes: number[];
  private readonly millisecondsPerCopy: number;
  private copiesTried = 0;

  /** `failingSize` is tried early. `deadline` is by `performance.now()`, and may be infinite. */
  constructor(
    private readonly processes: SolutionProcess[],
    private readonly runnable: Runnable,
    failingSize: number,
    private readonly deadline: number,
  ) {
    const [first] = SIZES;
    this.sizes = failingSize > first ? [...new Set([first, failingSize, ...SIZES])] : SIZES;
    const isLarger = !SIZES.includes(failingSize);
    const milliseconds = isLarger ? MILLISECONDS_WITH_LARGER_SIZE : MILLISECONDS_PER_COPY;
    const patience = deadline === Infinity ? PATIENCE_WITHOUT_DEADLINE : 1;
    this.millisecondsPerCopy = patience * milliseconds;
  }

  get secondsLeft(): number {
    return (this.deadline - performance.now()) / 1000;
  }

  get limitReached(): "out-of-time" | "out-of-work" | null {
    if (this.deadline !== Infinity) return this.secondsLeft <= 0 ? "out-of-time" : null;
    return this.copiesTried >= MAX_COPIES ? "out-of-work" : null;
  }

  /** The samples of each copy. */
  async screen(copies: string[], minSizes = 1): Promise<Sample[][]> {
    this.copiesTried += copies.length;
    const shares = chunk(copies, Math.ceil(copies.length / this.processes.length));
    const jobs = shares.map((share, i) => this.screenIn(this.processes[i], share, minSizes));
    return (await Promise.all(jobs)).flat();
  }

  /** A copy that takes the process down costs its share, and no more. */
  private async screenIn(
    solution: SolutionProcess,
    copies: string[],
    minSizes: number,
  ): Promise<Sample[][]> {
    const { sizes, millisecondsPerCopy, secondsLeft } = this;
    const { problem, entry } = this.runnable;
    const screening = { problem, entry, sizes, minSizes, millisecondsPerCopy };
    const job = solution.runJob<typeof run>(secondsLeft, SCREEN, copies, screening);
    const results = await job.catch(ignoreFailure);
    return results ?? copies.map(() => []);
  }

  passes(samples: Sample[]): boolean {
    const right = samples.filter(({ result }) => result === "right");
    return right.length === this.sizes.length;
  }
}
