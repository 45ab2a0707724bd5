import { PROBLEMS } from "../catalog/problems";
import type { Variant } from "../catalog/variants";
import { countNodes } from "../comparing/measure";
import { compile } from "../loading/compile";
import type { Source } from "../loading/read-source";
import { JUDGE_LIMITS } from "../running/limits";
import type { SolutionProcess } from "../running/solution-process";
import { Timeline } from "../tracing/page/timeline";
import { record } from "../tracing/record";

const { seconds } = JUDGE_LIMITS;

/** Runs the real files for the facts that the docs state and draw. */
export class RungRunner {
  private readonly nodeCounts = new Map<string, number>();

  constructor(private readonly solution: SolutionProcess) {}

  async nodes(rung: Variant, n: number): Promise<number> {
    const key = `${n} ${rung.file}`;
    const nodes = this.nodeCounts.get(key) ?? (await countNodes(this.solution, rung, n, seconds));
    if (nodes === null) throw new Error(`${rung.stem} has no recursive step to count.`);
    this.nodeCounts.set(key, nodes);
    return nodes;
  }

  async timeline(rung: Variant, n: number): Promise<Timeline> {
    return new Timeline(await record(this.solution, rung, n), n);
  }

  /** What a solution to problem 52 returns at each size, right or wrong. */
  async counts(source: Source, sizes: number[]): Promise<(number | null)[]> {
    await this.solution.load(compile(source, PROBLEMS[52]), seconds);
    const counts = [];
    for (const n of sizes) counts.push((await this.solution.check(n, seconds)).count);
    return counts;
  }
}
