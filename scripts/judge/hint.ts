// Finds the line to look at, from two kinds of evidence: a recording and a repair.
import ts from "typescript";
import { ignoreFailure } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { findWrongStep, type WrongStep } from "../recording/first-wrong-step";
import { record } from "../recording/record";
import type { Timeline } from "../recording/recording";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { findSearch, reachableFrom } from "../source/calls";
import type { Program } from "../source/program";
import { descendants, lineOf, positionAt } from "../source/syntax";
import { mayBeSlip } from "./diagnose";
import type { Judgement } from "./findings";
import type { Hearing } from "./judge";
import { findRepair, type SearchResult } from "./repair/search";

export interface Hint extends SearchResult {
  /** Null if neither the recording nor a repair points at one. */
  line: number | null;
  /** What the recording shows, if anything. */
  observation?: string;
  drawing?: string;
  question?: string;
}

type Finding = Pick<WrongStep, "observation" | "question" | "drawing"> & { line: number | null };

export const SEARCH_SECONDS = 5;
/** Kept back, so that the type check of a last candidate still ends in time. */
const SPARE_SECONDS = 0.3;
const MAX_STEPS = 10_000;
/** The sizes at which the search is watched. */
const SMALL = 4;
const LARGER = 6;
/** In a helper that is no longer than this, its middle is near every line. */
const SHORT_HELPER = 7;

export async function findHint(
  program: Program,
  judgement: Judgement,
  { maxN = 1, searchSeconds = SEARCH_SECONDS, signal }: Hearing = {},
): Promise<Hint> {
  const { problem, n, cause, line: errorLine } = judgement;
  if (!problem || !mayBeSlip(judgement)) return { outcome: "no-slip", repair: null, line: null };
  const deadline = performance.now() + 1000 * (searchSeconds - SPARE_SECONDS);

  async function investigate(solution: SolutionProcess, problem: Problem): Promise<Hint> {
    const watch = (size: number): Promise<Timeline | null> =>
      record(solution, program, problem, size, MAX_STEPS).catch(ignoreFailure);
    // Leaked state does not show within one call.
    const small = cause === "leaked-state" ? null : await watch(SMALL);
    const finding = small && (observe(program, small) ?? observe(program, await watch(LARGER)));
    const suspect = errorLine ?? finding?.line ?? null;

    // To reach a late crash in every changed copy would take too long.
    const isLateCrash = errorLine !== null && n !== null && n > LARGER;
    const size = n === null || isLateCrash ? SMALL : n;
    const slip = { program, problem, n: size, maxN, suspect, deadline };
    const search = await findRepair(solution, slip);
    if (!search.repair && !finding) return { ...search, line: null };

    const line = search.repair?.lines[0] ?? suspect;
    if (finding) return { ...search, ...finding, line };
    const values = small && valuesOn(program, small, line!);
    return { ...search, line, observation: values || undefined };
  }

  return withProcess((solution) => investigate(solution, problem), { signal });
}

/** What the variables that a line names held, the last time that it ran. */
function valuesOn({ text }: Program, timeline: Timeline, line: number): string | null {
  const step = timeline.recording.steps.findLastIndex(([each]) => each === line);
  const words = new Set(text.split("\n")[line - 1].match(/(this\.)?\w+/g));
  const known = [...words].filter((name) => timeline.valueAt(step, name));
  const values = known.map((name) => `\`${name}\` was ${timeline.valueAt(step, name)}`).join(", ");
  return values && `At n = 4, the last time that this line was reached, ${values}.`;
}

function observe({ tree, text }: Program, timeline: Timeline | null): Finding | null {
  if (!timeline) return null;
  const { n, stop, calls, steps } = timeline.recording;
  const wrong = findWrongStep(timeline, text);
  if (!wrong) {
    // No search for four queens comes near the limit, so this one is going round in circles.
    if (n !== 4 || !stop?.isLimit) return null;
    const repeated = timeline.children.find(({ length }) => length > 50)?.[0];
    const line = repeated ? steps[calls[repeated].firstStep - 1][0] : stop.line;
    const observation = `At n = 4 it comes by line ${line} over and over, and gets no further.`;
    return { line, observation, question: "What should change each time, so that it ends?" };
  }

  const finding = { ...wrong, observation: `Seen at n = ${n}: ${wrong.observation}` };
  if (!wrong.drawing) return finding;
  // A wrong turn shows at the call, but it was decided by a test, which may lie in a helper.
  const search = findSearch(tree)!;
  const tests = descendants(search).filter(ts.isIfStatement);
  const test = tests.findLast((each) => lineOf(each) <= wrong.line);
  const isLetIn = test && wrong.kind === "attacked";
  const [helper] = [...reachableFrom(test?.expression ?? search)].filter((each) => each !== search);
  if (!helper) return isLetIn ? { ...finding, line: lineOf(test) } : finding;
  const [first, last] = [lineOf(helper), positionAt(tree, helper.end).line];
  const question = `${wrong.question} Follow lines ${first} to ${last} for that square.`;
  return { ...finding, question, line: last - first <= SHORT_HELPER ? (first + last) >> 1 : null };
}
