// Runs a file as LeetCode does, and then runs it some more, to learn the pattern of its failure.
import { range, sortBy, uniqBy } from "lodash";
import type ts from "typescript";
import { LEETCODE_MAX_N, type Problem, sizesOfATrial } from "../kata/problems";
import type { Log, SolutionProcess } from "../runner/solution-process";
import { failed, type Outcome, toOutcome, trial } from "../runner/trial";
import { compile, compileUnchecked } from "../source/compile";
import { blankOut, withoutDemos } from "../source/instrument";
import { findLeftoverCalls } from "../source/calls";
import { edited, type Program } from "../source/program";
import type { Runnable } from "../source/script";
import { lastLineOf, lineOf } from "../source/syntax";

export interface Evidence {
  /** In the order of the calls. The first that fails gives the verdict. */
  outcomes: Outcome[];
  logs: Log[];
  /** The sizes with that verdict again, smallest first, each on a fresh load, until one fails. */
  onFreshLoads?: Outcome[];
  /** A call at the top level that keeps the file from loading, though it is right without. */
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

/** A file that does not compile has that as its one outcome. */
async function tryOut(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
  sizes: number[],
  seconds: (n: number | null, hasFailed: boolean) => number,
): Promise<Outcome[]> {
  try {
    return await trial(solution, compile(program, problem), sizes, { seconds });
  } catch (error) {
    return [toOutcome(null, error)];
  }
}

/** The call that keeps a file from loading, if the file is right without such calls. */
async function findFatalDemo(
  solution: SolutionProcess,
  { program, problem, demos, seconds }: Inquiry,
  { failure }: Outcome,
): Promise<ts.Statement | undefined> {
  async function passesWithout(statements: ts.Statement[], sizes: number[]): Promise<boolean> {
    const copy = edited(program, statements.map(blankOut));
    // What is endless is so at the first size. Only the largest ones need all their time.
    const secondsFor = (n: number | null, hasFailed: boolean): number => {
      if (hasFailed) return 0;
      return n === null || n === sizes[0] ? FOLLOW_UP_SECONDS : seconds;
    };
    const outcomes = await tryOut(solution, copy, problem, sizes, secondsFor);
    return !outcomes.some(failed);
  }

  const line = failure!.position?.line ?? 0;
  const holdsError = (each: ts.Statement): boolean =>
    lineOf(each) <= line && line <= lastLineOf(each);
  // A stale call no longer leads to the solution, and so is known only by failing.
  const leftovers = findLeftoverCalls(program.tree, problem);
  const suspects = leftovers.some(holdsError) ? leftovers : demos;
  if (suspects.length === 0 || !(await passesWithout(suspects, sizesOfATrial()))) {
    return undefined;
  }
  if (suspects.some(holdsError)) return suspects.find(holdsError);

  // The calls are brought back one by one, until the file no longer loads.
  for (const [index, suspect] of suspects.slice(0, -1).entries()) {
    if (!(await passesWithout(suspects.slice(index + 1), []))) return suspect;
  }
  return suspects.at(-1);
}

export async function gatherEvidence(
  solution: SolutionProcess,
  inquiry: Inquiry,
): Promise<Evidence> {
  const { program, problem, maxN, seconds } = inquiry;
  function secondsFor(n: number | null, hasFailed: boolean): number {
    if (!hasFailed) return seconds;
    return n! > LEETCODE_MAX_N ? 0 : FOLLOW_UP_SECONDS;
  }

  const calls = await tryOut(solution, program, problem, sizesOfATrial(maxN), secondsFor);
  const first = calls.find(failed);
  // A size that is called again is told only if that is the first call to fail.
  const outcomes = calls.filter((call, index) => index < maxN || call === first);
  const logs = uniqBy(solution.logs, "n");
  if (!first) return { outcomes, logs };
  if (first.n === null) {
    const fatalDemo = await findFatalDemo(solution, inquiry, first);
    return { outcomes, logs, fatalDemo };
  }

  const followUpSeconds = first.verdict === "time-limit" ? FOLLOW_UP_SECONDS : seconds;
  const followUp = (copy: Runnable, sizes: number[]): Promise<Outcome[]> =>
    trial(solution, copy, sizes, { seconds: () => followUpSeconds });

  async function tryOnFreshLoads(): Promise<Outcome[]> {
    const untried = compileUnchecked(withoutDemos(program, problem), problem);
    const fresh: Outcome[] = [];
    for (const { n } of failuresBySize(outcomes)) {
      fresh.push(...(await followUp(untried, [n!])));
      if (fresh.some(failed)) break;
    }
    return fresh;
  }

  if (outcomes.length > 1) return { outcomes, logs, onFreshLoads: await tryOnFreshLoads() };
  // The very first call, n = 4, took the process down. A smaller size may show the same.
  const smaller = await followUp(compileUnchecked(program, problem), range(1, first.n));
  return { outcomes: [...outcomes, ...smaller], logs };
}
