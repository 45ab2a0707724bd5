// Checks, times and counts several variants at one size, each in a process of its own.
import { UsageError } from "../kata/errors";
import { GENEROUS_MEGABYTES, SECONDS } from "../kata/limits";
import { LEETCODE_MAX_N, sizesOfATrial } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { compile } from "../source/compile";
import { type Program, readProgram } from "../source/program";
import type { Runnable } from "../source/script";
import { countNodes } from "./count-nodes";
import { SolutionProcess } from "./solution-process";
import { type Timing, toTimings } from "./speeds";
import { failed, isOverLimit, type Outcome, toOutcome, trial } from "./trial";
import { type Racer, type Schedule, takeTurns } from "./turns";

/** Each figure is null where it was not measured. */
export interface Measurement {
  variant: Variant;
  n: number;
  correct: boolean | null;
  nodes: number | null;
  timing: Timing | null;
  /** The peak of the whole process, Node included, up to the end of its first call at n. */
  megabytes: number | null;
  /** Why a figure is missing: "over 10 s", "wrong answer at n = 5". */
  remark: string | null;
}

export interface Plan {
  /** The seconds that a first call may take beyond LeetCode's sizes. */
  budget: number;
  schedule: Schedule;
  skipsNodes?: boolean;
  /** Trusts the types of our own variants, and does all that is not timed side by side. */
  isHurried?: boolean;
}

/** A call that once kept to the budget is not cut off for being slower the next time. */
const BUDGETS_FOR_A_LATER_CALL = 3;
/** A process that is larger is ended after each use, so that no two such are alive at once. */
const HEAVY_MEGABYTES = 200;

export function unmeasured(variant: Variant, n: number): Measurement {
  return { variant, n, correct: null, nodes: null, timing: null, megabytes: null, remark: null };
}

/** One variant on its way through a comparison. */
class Entrant implements Racer {
  readonly result: Measurement;
  firstCallMs = 0;

  private readonly solution: SolutionProcess;
  private program!: Program;
  private runnable!: Runnable;

  constructor(
    private readonly variant: Variant,
    private readonly n: number,
    private readonly plan: Plan,
  ) {
    this.result = unmeasured(variant, n);
    this.solution = new SolutionProcess({ megabytes: GENEROUS_MEGABYTES });
  }

  check(): Promise<void | null> {
    return this.attempt(async () => {
      this.program = readProgram(this.variant.file);
      const skipTypeCheck = this.plan.isHurried && this.variant.kind !== "own";
      this.runnable = compile(this.program, this.variant.problem, { skipTypeCheck });
      // Right at one size proves little, so LeetCode's sizes come first.
      const sizes = [...sizesOfATrial(), this.n];
      const outcomes = await trial(this.solution, this.runnable, sizes, {
        seconds: (size, hasFailed) => (hasFailed ? 0 : this.secondsAt(size)),
      });
      const last = outcomes.at(-1)!;
      if (failed(last)) return this.remarkOn(last);

      this.firstCallMs = last.milliseconds!;
      this.result.correct = true;
      this.result.megabytes = await this.solution.request(SECONDS, "peakMegabytes");
    });
  }

  takeTurn(milliseconds: number): Promise<number | null> {
    return this.attempt(async () => {
      if (!this.solution.isAlive) await this.solution.load(this.runnable);
      return this.solution.request(this.secondsLater, "takeTurn", this.n, milliseconds);
    });
  }

  async count(): Promise<void> {
    const { solution, program, variant, n, secondsLater } = this;
    const counting = (): Promise<number | null> =>
      countNodes(solution, program, variant.problem, n, secondsLater);
    this.result.nodes = await this.attempt(counting);
  }

  stop(): Promise<void> {
    return this.solution.stop();
  }

  private secondsAt(size: number | null): number {
    return size !== null && size > LEETCODE_MAX_N ? this.plan.budget : SECONDS;
  }

  private get secondsLater(): number {
    return BUDGETS_FOR_A_LATER_CALL * this.secondsAt(this.n);
  }

  /** Turns a failure into a remark and a null. */
  private async attempt<Result>(step: () => Promise<Result>): Promise<Result | null> {
    try {
      return await step();
    } catch (error) {
      if (error instanceof UsageError) this.markWrong("unreadable or empty");
      else this.remarkOn(toOutcome(null, error));
      return null;
    } finally {
      const isHeavy = (this.result.megabytes ?? 0) > HEAVY_MEGABYTES;
      if (isHeavy || this.result.remark !== null) await this.stop();
    }
  }

  private remarkOn({ n, verdict }: Outcome): void {
    // Running out of time or memory beyond LeetCode's range is slow, not wrong.
    const isRightSoFar = this.result.correct === true || (n !== null && n > LEETCODE_MAX_N);
    if (isOverLimit(verdict) && isRightSoFar) {
      const limit = verdict === "time-limit" ? `${this.plan.budget} s` : `${GENEROUS_MEGABYTES} MB`;
      this.result.remark = `over ${limit}`;
    } else {
      this.markWrong(verdict.replace("-", " ") + (n === null ? "" : ` at n = ${n}`));
    }
  }

  private markWrong(remark: string): void {
    this.result.correct = false;
    this.result.remark = remark;
  }
}

type Step = (entrant: Entrant) => Promise<unknown>;

async function oneByOne(entrants: Entrant[], step: Step): Promise<void> {
  for (const entrant of entrants) await step(entrant);
}

async function sideBySide(entrants: Entrant[], step: Step): Promise<void> {
  await Promise.all(entrants.map(step));
}

export async function measure(variants: Variant[], n: number, plan: Plan): Promise<Measurement[]> {
  const forEach = plan.isHurried ? sideBySide : oneByOne;
  const entrants = variants.map((variant) => new Entrant(variant, n, plan));
  try {
    await forEach(entrants, (entrant) => entrant.check());

    const racers = entrants.filter(({ result }) => result.correct);
    const turns = await takeTurns(racers, plan.schedule);
    const finishers = [...turns.keys()];
    const timings = toTimings([...turns.values()]);
    for (const [index, finisher] of finishers.entries()) finisher.result.timing = timings[index];

    if (!plan.skipsNodes) await forEach(finishers, (finisher) => finisher.count());
    return entrants.map(({ result }) => result);
  } finally {
    await sideBySide(entrants, (entrant) => entrant.stop());
  }
}
