// Gathers everything that the page is made from.
import ts from "typescript";
import { asSolutionFailure, SolutionFailure, UsageError } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { labelOf, listRungs, listVariants, nameRungs, type Variant } from "../kata/variants";
import { findWrongStep, type WrongStep } from "../recording/first-wrong-step";
import { record } from "../recording/record";
import type { Recording } from "../recording/recording";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { failed, trial } from "../runner/trial";
import { findSearch } from "../source/calls";
import { compileUnchecked } from "../source/compile";
import { type Program, readProgram } from "../source/program";
import { descendants, operatorOf } from "../source/syntax";

/** One file's run. */
export interface Run {
  label: string;
  problem: Problem["id"];
  isRung: boolean;
  source: string;
  isRecursive: boolean;
  /** The variables to draw as bits. */
  masks: string[];
  /** From the ladder's table, for a search in passes. */
  reservationsIn: string | null;
  recording: Recording;
  isWrong: boolean;
  wrongStep: WrongStep | null;
}

export interface Trace {
  title: string;
  runs: Run[];
  /** The index of the run to show first. */
  first: number;
}

const TAKE_MASKS = ["&", "|", "^", "&=", "|=", "^="];
const MAKE_MASKS = ["&", "|", "^", "<<", ">>"];

/** A mask is an operand of `&`, `|` or `^`, or is declared as the result of a bit operator. */
function findMasks({ tree }: Program): string[] {
  function isMask({ parent }: ts.Identifier): boolean {
    if (!ts.isVariableDeclaration(parent)) return TAKE_MASKS.includes(operatorOf(parent));
    return parent.initializer !== undefined && MAKE_MASKS.includes(operatorOf(parent.initializer));
  }
  const names = descendants(tree).filter(ts.isIdentifier).filter(isMask);
  return names.map(({ text }) => text);
}

async function recordRun(solution: SolutionProcess, variant: Variant, n: number): Promise<Run> {
  const { file, problem, kind } = variant;
  const program = readProgram(file);
  const timeline = await record(solution, program, problem, n);
  const { steps, stop, isRight } = timeline.recording;
  if (steps.length === 0) {
    if (stop) throw new SolutionFailure("runtime-error", stop.message);
    const why = `${problem.entry} never calls the search.`;
    if (!isRight) throw new SolutionFailure("runtime-error", why);
    throw new UsageError(`cannot trace ${variant.name}: ${why}`);
  }

  let isWrong = !isRight;
  if (stop?.isLimit) {
    // A right file can be too long to record, so one that was cut short runs again, unwatched.
    const outcomes = await trial(solution, compileUnchecked(program, problem), [n]);
    isWrong = outcomes.some(failed);
  }
  return {
    label: kind === "own" ? variant.stem : labelOf(variant),
    problem: problem.id,
    isRung: kind === "rung",
    source: program.text,
    isRecursive: findSearch(program.tree) !== undefined,
    masks: findMasks(program),
    reservationsIn: variant.trace?.reservationsIn ?? null,
    recording: timeline.recording,
    isWrong,
    wrongStep: isWrong ? findWrongStep(timeline, program.text) : null,
  };
}

/** A page has several files, so a failure must say which one it is about. */
function rethrowNaming({ name }: Variant, error: unknown): never {
  const { verdict, message, position } = asSolutionFailure(error);
  const place = position ? `${name}, line ${position.line}` : name;
  throw new SolutionFailure(verdict, `cannot trace ${place}: ${message.split("\n")[0]}`);
}

export function tracedRungs(problem: Problem): Variant[] {
  return listRungs(problem).filter(({ trace }) => trace !== null);
}

function refuse({ problem, name }: Variant): never {
  const ours = listVariants(problem).filter(({ kind, trace }) => kind !== "own" && trace !== null);
  const rungs = nameRungs(tracedRungs(problem));
  throw new UsageError(
    `the page draws the row-by-row search of rungs ${rungs}, so it cannot show ${name}.\n` +
      `Choose ${ours.map(({ name }) => name).join(", ")}, or a file of your own.`,
  );
}

/** A learner's file has the page to itself. One of ours comes with the ladder, to switch to. */
export async function recordTrace(chosen: Variant, n: number): Promise<Trace> {
  if (chosen.trace === null) refuse(chosen);
  const { problem, kind } = chosen;
  const ladder = tracedRungs(problem);
  const variants = { rung: ladder, extreme: [...ladder, chosen], own: [chosen] }[kind];

  const runs: Run[] = [];
  await withProcess(async (solution) => {
    for (const variant of variants) {
      const run = await recordRun(solution, variant, n).catch((error) =>
        rethrowNaming(variant, error),
      );
      runs.push(run);
    }
  });
  const first = variants.findIndex(({ file }) => file === chosen.file);
  return { title: `${problem.id}. ${problem.title}, n = ${n}`, runs, first };
}
