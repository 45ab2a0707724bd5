import { PROBLEMS } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { compileUnchecked } from "../source/compile";
import { SECONDS } from "../kata/limits";
import { countNodes } from "../runner/count-nodes";
import { type Program, readProgram } from "../source/program";
import { record } from "../recording/record";
import type { Timeline } from "../recording/recording";
import type { SolutionProcess } from "../runner/solution-process";
import { trial } from "../runner/trial";

/** Runs the real files for the facts that the docs state and draw. */
export class RungRunner {
  private readonly nodeCounts = new Map<string, number | null>();

  constructor(private readonly solution: SolutionProcess) {}

  /** Null for a variant that has no recursive step. */
  async nodes({ file, problem }: Variant, n: number): Promise<number | null> {
    const key = `${n} ${file}`;
    if (!this.nodeCounts.has(key)) {
      this.nodeCounts.set(key, await countNodes(this.solution, readProgram(file), problem, n));
    }
    return this.nodeCounts.get(key) ?? null;
  }

  timeline({ file, problem }: Variant, n: number): Promise<Timeline> {
    return record(this.solution, readProgram(file), problem, n);
  }

  /** What a solution to problem 52 returns at each size, right or wrong. */
  async counts(program: Program, sizes: number[]): Promise<(number | null)[]> {
    const runnable = compileUnchecked(program, PROBLEMS[52]);
    const outcomes = await trial(this.solution, runnable, sizes, { seconds: () => SECONDS });
    return outcomes.map(({ count }) => count);
  }
}
