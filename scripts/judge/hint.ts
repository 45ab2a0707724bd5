// Finds the line to look at, from two kinds of evidence: a recording and a repair.
import ts from "typescript";
import { ignoreFailure } from "../runner/errors";
import type { Program } from "../runner/program";
import { record } from "../runner/record";
import type { Timeline } from "../runner/recording";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { descendants, findSearch, lineOf, positionAt, reachableFrom } from "../runner/syntax";
import { quoteLine } from "../terminal/format";
import { findWrongStep, type WrongStep } from "../trace/first-wrong-step";
import type { Hearing, Judgement } from "./judge";
import { findRepair, type Repair } from "./repair/search";

export interface Hint {
  line: number | null;
  /** The line, what was observed, and a question. Never the answer. */
  text: string;
  repair: Repair | null;
}

type Finding = Pick<WrongStep, "observation" | "question" | "drawing"> & { line: number | null };

/** With the last candidate's type check, the search ends within 5 s. */
const SEARCH_SECONDS = 4.7;
const MAX_STEPS = 10_000;
/** In a helper that is no longer than this, its middle is near every line. */
const SHORT_HELPER = 7;

export async function findHint(
  program: Program,
  { problem, n, cause, line: errorLine, mayBeSlip }: Judgement,
  { maxN = 1, searchSeconds = SEARCH_SECONDS, signal }: Hearing,
): Promise<Hint | null> {
  if (!problem || !mayBeSlip) return null;
  const deadline = performance.now() + 1000 * searchSeconds;

  async function investigate(solution: SolutionProcess): Promise<Hint | null> {
    const watch = (size: number): Promise<Timeline | null> =>
      record(solution, program, problem!, size, MAX_STEPS).catch(ignoreFailure);
    // Leaked state does not show within one call.
    const small = cause === "leaked-state" ? null : await watch(4);
    const finding = small && (observe(program, small) ?? observe(program, await watch(6)));
    const suspect = errorLine ?? finding?.line ?? null;
    const size = n === null || (errorLine && n > 6) ? 4 : n; // a late crash is too slow to screen
    const slip = { program, problem: problem!, n: size, maxN, suspect, deadline };
    const repair = await findRepair(solution, slip).catch(ignoreFailure);
    if (!repair && !finding) return null;

    const line = repair?.lines[0] ?? suspect;
    const later = repair?.lines.find((each) => each > line! + 3);
    const heading = `Look at line ${line}${later ? `, and then at line ${later}` : ""}:`;
    const place =
      line && (line !== errorLine || later) && `${heading}\n\n${quoteLine(program.text, line)}`;
    const seen = finding?.observation ?? (small && valuesOn(program, small, line!));
    const paragraphs = [place, seen, finding?.drawing, repair?.ask ?? finding?.question];
    return { line, text: paragraphs.filter(Boolean).join("\n\n"), repair };
  }
  return withProcess(investigate, { signal });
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
