import path from "node:path";
import { chunk } from "lodash";
import { ignoreFailure } from "../../kata/errors";
import type { SolutionProcess } from "../../runner/solution-process";
import type { Runnable } from "../../source/script";
import type { run, Sample } from "./screen";

/** The search ends by its work, so that a file gets the same answer on a busy machine. */
const MAX_COPIES = 10_000;
/** The judge's own trial of one copy, with its type check, takes as long as screening so many. */
const COPIES_PER_TRIAL = 200;
/** Far more than that work takes, unless most copies run into their own limit. */
export const BACKSTOP_SECONDS = 120;

const SCREEN = path.join(__dirname, "screen.ts");
/** n = 4 tells the most for the least work, and 5 is the first odd size with a real search. */
const SIZES = [4, 5, 1, 2, 3, 6];
// A right copy needs a millisecond or two for those sizes. A larger one takes far longer.
const MILLISECONDS_PER_COPY = 200;
const MILLISECONDS_WITH_LARGER_SIZE = 2500;

/** Shares copies out among some processes, and keeps account of the search's work and time. */
export class Screener {
  private readonly sizes: number[];
  private readonly millisecondsPerCopy: number;
  private copiesTried = 0;
  private readonly deadline = performance.now() + 1000 * BACKSTOP_SECONDS;

  /** `failingSize` is tried early. */
  constructor(
    private readonly processes: SolutionProcess[],
    private readonly runnable: Runnable,
    failingSize: number,
    private readonly onProgress?: (share: number) => void,
  ) {
    const [first] = SIZES;
    this.sizes = failingSize > first ? [...new Set([first, failingSize, ...SIZES])] : SIZES;
    const isLarger = !SIZES.includes(failingSize);
    this.millisecondsPerCopy = isLarger ? MILLISECONDS_WITH_LARGER_SIZE : MILLISECONDS_PER_COPY;
  }

  get limitReached(): "out-of-time" | "out-of-work" | null {
    if (this.copiesTried >= MAX_COPIES) return "out-of-work";
    return performance.now() > this.deadline ? "out-of-time" : null;
  }

  countTrial(): void {
    this.copiesTried += COPIES_PER_TRIAL;
  }

  /** The samples of each copy. */
  async screen(copies: string[], minSizes = 1): Promise<Sample[][]> {
    this.onProgress?.(Math.min(1, this.copiesTried / MAX_COPIES));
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
    const { sizes, millisecondsPerCopy } = this;
    const { problem, entry } = this.runnable;
    const screening = { problem, entry, sizes, minSizes, millisecondsPerCopy };
    const job = solution.runJob<typeof run>(BACKSTOP_SECONDS, SCREEN, copies, screening);
    const results = await job.catch(ignoreFailure);
    return results ?? copies.map(() => []);
  }

  passes(samples: Sample[]): boolean {
    const right = samples.filter(({ result }) => result === "right");
    return right.length === this.sizes.length;
  }
}
