// Gathers everything that the page is made from.
import { asSolutionFailure, SolutionFailure, UsageError } from "../kata/errors";
import type { Problem } from "../kata/problems";
import { labelOf, listRungs, listVariants, nameRungs, type Variant } from "../kata/variants";
import { AS_READ, type Holder } from "../recording/board/holder";
import { Camera } from "../recording/record";
import type { Recording } from "../recording/recording";
import type { SearchEvent } from "../replay/events";
import { type Finding, toSquare } from "../replay/finding";
import { firstBreachIn, firstFinding, type Replay, replay } from "../replay/replay";
import { wordFinding, type Words } from "../replay/sentences";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { findSearch } from "../source/calls";
import { compileUnchecked } from "../source/compile";
import { readAuthorship } from "../source/authorship";
import { masksIn } from "../source/names";
import { isGarbled, type Program, readProgram } from "../source/program";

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
  events: Omit<SearchEvent, "visit">[];
  /** Each queen stands on the line after the last. */
  isInLines: boolean;
  /** It starts from one half of the first line, and misses nothing below that. */
  isMirrored: boolean;
  outcome: Replay["outcome"];
  wrongStep: (Finding & Words) | null;
}

export interface Trace {
  title: string;
  runs: Run[];
  /** The index of the run to show first. */
  first: number;
}

async function wrongStepOf(replayed: Replay, program: Program): Promise<Run["wrongStep"]> {
  if (replayed.outcome === "right") return null;
  const finding = firstFinding(replayed);
  if ((await readAuthorship(program)).supplied.has(finding.line ?? 0)) finding.line = null;
  return { ...finding, ...wordFinding(replayed, finding) };
}

async function recordRun(solution: SolutionProcess, variant: Variant, n: number): Promise<Run> {
  const { file, problem, kind } = variant;
  const program = readProgram(file);
  // So that a syntax error is told of the file, and not of our copy.
  if (kind === "own") compileUnchecked(program, problem);
  const replayed = await replay(new Camera(solution, program, problem), n);
  const { run, search, outcome } = replayed;
  const { recording } = run.timeline;
  if (recording.steps.length === 0) {
    throw new SolutionFailure(
      "runtime-error",
      `${problem.entry} has no statement to step through.`,
    );
  }

  const holder = run.board?.holder ?? null;
  // Our own files are known to go row by row, even where they make no board that would show it.
  if (holder && kind !== "own") holder.turn ??= AS_READ;
  const events = search?.events ?? [];
  return {
    label: kind === "own" ? variant.stem : labelOf(variant),
    problem: problem.id,
    isRung: kind === "rung",
    source: program.text,
    isGarbled: isGarbled(program),
    isRecursive: findSearch(program.tree) !== undefined,
    masks: masksIn(program.tree),
    reservationsIn: variant.trace?.reservationsIn ?? null,
    recording: { ...recording, readings: [] },
    holder,
    events: events.map(({ kind, step, square }) => ({ kind, step, square: toSquare(square) })),
    isInLines: search !== null && search.board.queens.every((queen) => search.lines.fit(queen)),
    isMirrored: search !== null && search.isHalved && !firstBreachIn(search),
    outcome,
    wrongStep: await wrongStepOf(replayed, program),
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
