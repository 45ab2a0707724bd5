// Finds the line to look at, from two kinds of evidence: a recording and a repair.
import ts from "typescript";
import { asSolutionFailure } from "../runner/errors";
import type { Program } from "../runner/program";
import { record } from "../runner/record";
import type { Timeline } from "../runner/recording";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { descendants, findSearch, lineOf, positionAt, reachableFrom } from "../runner/syntax";
import { quoteLine } from "../terminal/format";
import { findWrongStep } from "../trace/first-wrong-step";
import type { Hearing, Judgement } from "./judge";
import { findRepair, type Repair } from "./repair/search";

export interface Hint {
  line: number | null;
  /** The line, what was observed, and a question. Never the answer. */
  text: string;
  repair: Repair | null;
}

interface Finding {
  line: number | null;
  paragraphs: (string | undefined)[];
  question?: string;
}

const SEARCH_MILLISECONDS = 4700;
const WATCHED_SIZES = [4, 6];
const MAX_STEPS = 10_000;
/** In a helper that is no longer than this, its middle is near every line. */
const SHORT_HELPER = 7;

export async function findHint(
  program: Program,
  judgement: Judgement,
  { maxN = 1, signal }: Hearing,
): Promise<Hint | null> {
  const { problem, n, cause, mayBeSlip } = judgement;
  if (!problem || !mayBeSlip) return null;
  const deadline = performance.now() + SEARCH_MILLISECONDS;

  async function investigate(solution: SolutionProcess): Promise<Hint | null> {
    let finding: Finding | null = null;
    let repair: Repair | null = null;
    try {
      for (const size of cause === "leaked-state" ? [] : WATCHED_SIZES) {
        finding ??= observe(program, await record(solution, program, problem!, size, MAX_STEPS));
      }
      const suspect = judgement.line ?? finding?.line ?? null;
      repair = await findRepair(solution, {
        program,
        problem: problem!,
        n: n ?? 4,
        maxN,
        suspect,
        deadline,
      });
    } catch (error) {
      asSolutionFailure(error); // the verdict stands without a hint
    }
    if (!repair && !finding) return null;

    const line = repair?.lines[0] ?? judgement.line ?? finding!.line;
    const others = repair?.lines.filter((each) => each > line! + 3) ?? [];
    const heading = `Look at line ${line}${others.length > 0 ? `, and then at line ${others[0]}` : ""}:`;
    const place =
      line && (line !== judgement.line || others.length > 0)
        ? [heading, quoteLine(program.text, line)]
        : [];
    const paragraphs = [...place, ...(finding?.paragraphs ?? []), repair?.ask ?? finding?.question];
    return { line, text: paragraphs.filter(Boolean).join("\n\n"), repair };
  }
  return withProcess(investigate, { signal });
}

function observe({ tree }: Program, timeline: Timeline): Finding | null {
  const { n, stop, calls } = timeline.recording;
  const wrong = findWrongStep(timeline);
  if (!wrong) {
    // Four queens take a few hundred steps, so a few calls that outlast the limit are stuck.
    if (n !== 4 || !stop?.isLimit || calls.length > 50) return null;
    const stuck = `At n = 4 it still comes by line ${stop.line} after thousands of steps.`;
    return {
      line: stop.line,
      paragraphs: [stuck],
      question: "What should change at each turn, so that it ends?",
    };
  }

  const paragraphs = [`Seen at n = ${n}: ${wrong.observation}`, wrong.drawing];
  if (wrong.kind === "unrestored" || wrong.kind === "off-board") return { ...wrong, paragraphs };
  // A wrong turn shows at the call, but it was decided by a test, which may lie in a helper.
  const search = findSearch(tree)!;
  const test = descendants(search)
    .filter(ts.isIfStatement)
    .findLast((each) => lineOf(each) <= wrong.line);
  const [helper] = [...reachableFrom(test?.expression ?? search)].filter((each) => each !== search);
  if (!helper)
    return {
      ...wrong,
      paragraphs,
      line:
        wrong.kind === "attacked" && test && wrong.line - lineOf(test) < 8
          ? lineOf(test)
          : wrong.line,
    };
  const [first, last] = [lineOf(helper), positionAt(tree, helper.end).line];
  const question = `${wrong.question} Follow lines ${first} to ${last} for that square.`;
  return { line: last - first <= SHORT_HELPER ? (first + last) >> 1 : null, paragraphs, question };
}
