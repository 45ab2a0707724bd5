// Gathers everything that the page is made from.
import ts from "typescript";
import type { Problem } from "../kata/problems";
import { labelOf, listRungs, type Variant } from "../kata/variants";
import { compile } from "../runner/compile";
import { asSolutionFailure, UsageError } from "../runner/errors";
import { type Program, readProgram } from "../runner/program";
import { record } from "../runner/record";
import type { Recording } from "../runner/recording";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { descendants, findSearch } from "../runner/syntax";
import { failed, trial } from "../runner/trial";
import { findWrongStep, type WrongStep } from "./first-wrong-step";

/** One file's run. */
export interface Run {
  label: string;
  problem: Problem["id"];
  isRung: boolean;
  source: string;
  isRecursive: boolean;
  /** The variables to draw as bits. */
  masks: string[];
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

function isRowByRow({ kind, name }: Variant): boolean {
  return kind === "own" || !["meet-in-the-middle", "fastest"].includes(name);
}

/** A mask is an operand of `&`, `|` or `^`, or is declared as the result of a bit operator. */
function findMasks({ tree }: Program): string[] {
  const operatorOf = (node?: ts.Node): string =>
    node && ts.isBinaryExpression(node) ? node.operatorToken.getText() : "";
  const isMask = ({ parent }: ts.Node): boolean =>
    /^[&|^]=?$/.test(operatorOf(parent)) ||
    (ts.isVariableDeclaration(parent) && /^([&|^]|<<|>>)$/.test(operatorOf(parent.initializer)));
  const names = descendants(tree).filter(ts.isIdentifier).filter(isMask);
  return names.map(({ text }) => text);
}

async function recordRun(solution: SolutionProcess, variant: Variant, n: number): Promise<Run> {
  const { file, problem, kind } = variant;
  const program = readProgram(file);
  const timeline = await record(solution, program, problem, n);
  const { steps, stop, isRight } = timeline.recording;
  if (steps.length === 0) {
    const why = stop?.message.split("\n")[0] ?? `${problem.entry} never calls the search.`;
    throw new UsageError(`cannot trace ${variant.name}: ${why}`);
  }

  // A right file can be too long to record, so one that was cut short runs again, unwatched.
  const isWrong = stop?.isLimit
    ? (await trial(solution, compile(program, problem, false), [n])).some(failed)
    : !isRight;
  return {
    label: kind === "own" ? variant.stem : labelOf(variant),
    problem: problem.id,
    isRung: kind === "rung",
    source: program.text,
    isRecursive: findSearch(program.tree) !== undefined,
    masks: findMasks(program),
    recording: timeline.recording,
    isWrong,
    wrongStep: isWrong ? findWrongStep(timeline, program.text) : null,
  };
}

/** A learner's file has the page to itself. One of ours comes with the ladder, to switch to. */
export async function recordTrace(chosen: Variant, n: number): Promise<Trace> {
  const { problem, kind, name } = chosen;
  const ladder = listRungs(problem).filter(isRowByRow);
  if (!isRowByRow(chosen)) {
    throw new UsageError(
      `the page draws the row-by-row search of rungs 01 to 07, so it cannot show ${name}.\n` +
        `Choose ${ladder.map(({ name }) => name).join(", ")}, shortest, or a file of your own.`,
    );
  }
  const variants = { rung: ladder, extreme: [...ladder, chosen], own: [chosen] }[kind];
  const runs: Run[] = [];
  await withProcess(async (solution) => {
    for (const variant of variants) {
      const run = await recordRun(solution, variant, n).catch((error) => {
        const { message, position } = asSolutionFailure(error);
        const place = position ? `${variant.name}, line ${position.line}` : variant.name;
        throw new UsageError(`cannot trace ${place}: ${message.split("\n")[0]}`);
      });
      runs.push(run);
    }
  });
  const first = variants.findIndex(({ file }) => file === chosen.file);
  return { title: `${problem.id}. ${problem.title}, n = ${n}`, runs, first };
}
