import { PROBLEMS } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { compileUnchecked } from "../source/compile";
import { SECONDS } from "../kata/limits";
import { countNodes } from "../runner/count-nodes";
import { type Program, readProgram } from "../source/program";
import { Camera } from "../recording/record";
import type { Value } from "../recording/value";
import type { Watch } from "../recording/watch";
import type { SolutionProcess } from "../runner/solution-process";
import { trial } from "../runner/trial";

/** For each call of a rung's search, the columns of the queens that it is given. */
export function boardsOf({ timeline, board }: Watch): number[][] {
  const calls = [...timeline.recording.calls.keys()];
  return calls.map((call) => board!.chosenFor(call).map(({ column }) => column));
}

/** The first value that a variable has in the node with these queens. */
export function recorded(watch: Watch, queens: number[], name: string): Value {
  const { timeline } = watch;
  const call = boardsOf(watch).findIndex((board) => `${board}` === `${queens}`);
  const values = timeline.ownSteps(call).map((step) => timeline.valueAt(step, name));
  return values.find((value) => value !== undefined)!;
}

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

  watch({ file, problem }: Variant, n: number): Promise<Watch> {
    return new Camera(this.solution, readProgram(file), problem).record(n);
  }

  /** What a solution to problem 52 returns at each size, right or wrong. */
  async counts(program: Program, sizes: number[]): Promise<(number | null)[]> {
    const runnable = compileUnchecked(program, PROBLEMS[52]);
    const outcomes = await trial(this.solution, runnable, sizes, { seconds: () => SECONDS });
    return outcomes.map(({ count }) => count);
  }
}
