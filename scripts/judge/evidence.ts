// Runs a file as LeetCode does, and then runs it some more, to learn the pattern of its failure.
import { range, sortBy } from "lodash";
import type ts from "typescript";
import { LEETCODE_MAX_N, type Problem, sizesInLeetCodeOrder } from "../kata/problems";
import type { Log, SolutionProcess } from "../runner/solution-process";
import { failed, type Outcome, trial } from "../runner/trial";
import { compile, compileUnchecked } from "../source/compile";
import { blankOut } from "../source/instrument";
import { edited, type Program } from "../source/program";
import type { Runnable } from "../source/script";

export interface Evidence {
  /** In the order of the calls. The first that fails gives the verdict. */
  outcomes: Outcome[];
  logs: Log[];
  /** The sizes with that verdict again, smallest first, each on a fresh load, until one fails. */
  onFreshLoads?: Outcome[];
  /** The demo call without which the file would load. */
  fatalDemo?: ts.Statement;
}

export interface Inquiry {
  program: Program;
  problem: Problem;
  demos: ts.Statement[];
  maxN: number;
  /** For one call. */
  seconds: number;
}

/** Once the verdict is known, further calls only serve the explanation, and get little time. */
const FOLLOW_UP_SECONDS = 1;

/** The outcomes that show the verdict, smallest size first. Empty if all passed. */
export function failuresBySize(outcomes: Outcome[]): Outcome[] {
  const verdict = outcomes.find(failed)?.verdict;
  const alike = outcomes.filter((outcome) => outcome.verdict === verdict);
  return sortBy(alike, "n");
}

/** Throws a SolutionFailure if the file does not compile. */
export async function gatherEvidence(
  solution: SolutionProcess,
  { program, problem, demos, maxN, seconds }: Inquiry,
): Promise<Evidence> {
  function secondsFor(n: number | null, hasFailed: boolean): number {
    if (!hasFailed) return seconds;
    return n! > LEETCODE_MAX_N ? 0 : FOLLOW_UP_SECONDS;
  }

  const runnable = compile(program, problem);
  const sizes = sizesInLeetCodeOrder(maxN);
  const outcomes = await trial(solution, runnable, sizes, { seconds: secondsFor });
  const logs = [...solution.logs];
  const first = outcomes.find(failed);
  if (!first) return { outcomes, logs };

  const followUpSeconds = first.verdict === "time-limit" ? FOLLOW_UP_SECONDS : seconds;
  const followUp = (copy: Runnable, sizes: number[]): Promise<Outcome[]> =>
    trial(solution, copy, sizes, { seconds: () => followUpSeconds });
  const withFirstDemos = (count: number): Runnable =>
    compileUnchecked(edited(program, demos.slice(count).map(blankOut)), problem);

  /** Brings the demo calls back one by one, until the file no longer loads. */
  async function findFatalDemo(): Promise<ts.Statement | undefined> {
    let next: ts.Statement | undefined;
    for (const [count, demo] of demos.entries()) {
      const loading = await followUp(withFirstDemos(count), []);
      if (loading.some(failed)) break;
      next = demo;
    }
    return next;
  }

  async function tryOnFreshLoads(): Promise<Outcome[]> {
    const withoutDemos = demos.length > 0 ? withFirstDemos(0) : runnable;
    const fresh: Outcome[] = [];
    for (const { n } of failuresBySize(outcomes)) {
      fresh.push(...(await followUp(withoutDemos, [n!])));
      if (fresh.some(failed)) break;
    }
    return fresh;
  }

  if (first.n === null) return { outcomes, logs, fatalDemo: await findFatalDemo() };
  if (outcomes.length > 1) return { outcomes, logs, onFreshLoads: await tryOnFreshLoads() };
  // The very first call, n = 4, took the process down. A smaller size may show the same.
  const smaller = await followUp(runnable, range(1, first.n));
  return { outcomes: [...outcomes, ...smaller], logs };
}
