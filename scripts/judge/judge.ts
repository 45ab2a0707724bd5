import { LEETCODE_MAX_N, type Problem, sizesInLeetCodeOrder } from "../kata/problems";
import { compile, type Runnable } from "../runner/compile";
import { identifyProblems } from "../runner/entry";
import { blankOut, findDemos } from "../runner/instrument";
import { SECONDS, withinLimits } from "../runner/limits";
import { edited, type Program } from "../runner/program";
import { type Log, type SolutionProcess, withProcess } from "../runner/solution-process";
import { lineOf } from "../runner/syntax";
import { failed, toOutcome, trial } from "../runner/trial";
import { diagnose, type Diagnosis, type Evidence, failuresBySize } from "./diagnose";
import { pasteNotes } from "./notes";

export interface Judgement extends Diagnosis {
  problem: Problem | null;
  notes: string[];
  logs: Log[];
}

export interface Hearing {
  /** Without one, the file itself must tell. */
  problem?: Problem;
  maxN?: number;
  seconds?: number;
  searchSeconds?: number;
  signal?: AbortSignal;
}

/** Once the verdict is known, further calls only serve the explanation, and get little time. */
const FOLLOW_UP_SECONDS = 1;
const BOTH =
  "The file has both functions, so it is judged as 52. For the other, pass --problem 51.";
const FLOOD = "It prints so much that the output was cut. Remove `console.log` before you paste.";

export function judge(program: Program, hearing: Hearing = {}): Promise<Judgement> {
  const problems = hearing.problem ? [hearing.problem] : identifyProblems(program);
  const problem = problems.at(-1) ?? null;
  const notes = problems.length > 1 ? [BOTH] : [];

  // The process starts first, so that it boots while the types are checked.
  return withProcess(async (solution) => {
    const evidence: Evidence = { outcomes: [], fresh: [], demos: [], logs: [] };
    try {
      withinLimits(() => {
        if (problem) notes.push(...pasteNotes(program, problem));
        if (problem) evidence.demos = findDemos(program, problem);
      });
      await gather(solution, program, problem!, hearing, evidence);
    } catch (error) {
      evidence.outcomes = [toOutcome(null, error)];
    }
    const { logs } = evidence;
    if (logs.some(({ text }) => text.length >= solution.logRoom)) notes.push(FLOOD);
    return { problem, ...diagnose(program, evidence), notes, logs };
  }, hearing);
}

/** Calls one loaded copy as LeetCode does, but goes on past a failure to learn its pattern. */
async function gather(
  solution: SolutionProcess,
  program: Program,
  problem: Problem,
  { maxN, seconds = SECONDS }: Hearing,
  evidence: Evidence,
): Promise<void> {
  const { demos, fresh } = evidence;
  const runnable = compile(program, problem);
  const outcomes = await trial(solution, runnable, sizesInLeetCodeOrder(maxN), {
    seconds: (n, hasFailed) => (!hasFailed ? seconds : n! > LEETCODE_MAX_N ? 0 : FOLLOW_UP_SECONDS),
  });
  Object.assign(evidence, { outcomes, logs: [...solution.logs] });
  const first = outcomes.find(failed);
  if (!first) return;

  const hung = first.verdict === "time-limit";
  const rules = { seconds: (): number => (hung ? FOLLOW_UP_SECONDS : seconds) };
  const withDemos = (count: number): Runnable =>
    compile(edited(program, demos.slice(count).map(blankOut)), problem, false);

  if (first.n === null) {
    // It failed as it loaded. Bring its demo calls back one by one, to see if one is to blame.
    for (const [count, demo] of demos.entries()) {
      if ((await trial(solution, withDemos(count), [], rules)).some(failed)) break;
      evidence.demoLine = lineOf(demo);
    }
  } else if (outcomes.length === 1) {
    // The very first call, n = 4, took the process down: a smaller size may show the same.
    const smaller = [1, 2, 3].filter((n) => n < first.n!);
    outcomes.push(...(await trial(solution, runnable, smaller, rules)));
  } else {
    const alone = demos.length > 0 ? withDemos(0) : runnable;
    for (const { n } of failuresBySize(outcomes)) {
      if (!fresh.some(failed)) fresh.push(...(await trial(solution, alone, [n!], rules)));
    }
  }
}
