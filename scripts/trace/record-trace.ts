// Gathers everything that the page is made from.
import { firstWrongStep } from "../checklist/checklist";
import type { Fault } from "../checklist/part";
import { takingsOf } from "../checklist/takings";
import { asSolutionFailure, SolutionFailure, UsageError } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { labelOf, listRungs, listVariants, nameRungs, type Variant } from "../kata/variants";
import type { Holder } from "../recording/board/holder";
import { Camera } from "../recording/record";
import type { Recording } from "../recording/recording";
import type { Watch } from "../recording/watch";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { failed, isOverLimit, trial } from "../runner/trial";
import { compileUnchecked } from "../source/compile";
import { suppliedLines } from "../source/exercise";
import { masksIn } from "../source/names";
import { isGarbled, type Program, readProgram } from "../source/program";
import { type Rejection, rejectionsIn } from "./rejections";

/** One file's run. */
export interface Run {
  label: string;
  problem: Problem["id"];
  isRung: boolean;
  source: string;
  isGarbled: boolean;
  isRecursive: boolean;
  /** The variables to draw as bits. */
  masks: string[];
  /** From the ladder's table, for a search in passes. */
  reservationsIn: string | null;
  recording: Recording;
  /** Where the queens are kept, if that could be read. */
  holder: Holder | null;
  rejections: Rejection[];
  /** The steps at which the file takes its board as a solution, be it one or not. */
  takings: number[];
  outcome: "right" | "wrong" | "slow";
  wrongStep: Fault | null;
}

export interface Trace {
  title: string;
  runs: Run[];
  /** The index of the run to show first. */
  first: number;
}

/** For a run that was too long to record. The page's caption quotes it. */
const SECONDS_UNWATCHED = 1;

/** A right file can be too long to record, so one that was cut short runs again, unwatched. */
async function outcomeOf(
  solution: SolutionProcess,
  program: Program,
  { timeline, problem, n }: Watch,
): Promise<Run["outcome"]> {
  const { stop } = timeline.recording;
  if (!stop || stop.kind === "error") return timeline.isRight ? "right" : "wrong";
  const runnable = compileUnchecked(program, problem);
  const [outcome] = await trial(solution, runnable, [n], { seconds: () => SECONDS_UNWATCHED });
  if (isOverLimit(outcome.verdict)) return "slow";
  return failed(outcome) ? "wrong" : "right";
}

async function recordRun(solution: SolutionProcess, variant: Variant, n: number): Promise<Run> {
  const { file, problem, kind } = variant;
  const program = readProgram(file);
  // So that a syntax error is told of the file, and not of our copy.
  if (kind === "own") compileUnchecked(program, problem);
  const watch = await new Camera(solution, program, problem).record(n);
  const { recording } = watch.timeline;
  if (recording.steps.length === 0) {
    throw new SolutionFailure(
      "runtime-error",
      `${problem.entry} has no statement to step through.`,
    );
  }

  const outcome = await outcomeOf(solution, program, watch);
  const wrongStep = outcome === "right" ? null : firstWrongStep(watch);
  const isSupplied = (await suppliedLines(program)).has(wrongStep?.line ?? 0);
  return {
    label: kind === "own" ? variant.stem : labelOf(variant),
    problem: problem.id,
    isRung: kind === "rung",
    source: program.text,
    isGarbled: isGarbled(program),
    isRecursive: watch.search !== undefined,
    masks: masksIn(program.tree),
    reservationsIn: variant.trace?.reservationsIn ?? null,
    recording: { ...recording, replies: [] },
    holder: watch.board?.holder ?? null,
    rejections: rejectionsIn(watch),
    takings: takingsOf(watch).map(({ step }) => step),
    outcome,
    wrongStep: isSupplied ? { ...wrongStep!, line: null } : wrongStep,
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
