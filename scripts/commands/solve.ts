import { wordFault } from "../judge/wording/faults";
import { plural } from "../kata/describe";
import { GENEROUS_MEGABYTES, MEGABYTES, SECONDS } from "../kata/limits";
import { LEETCODE_MAX_N } from "../kata/problems";
import type { Variant } from "../kata/variants";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { type Outcome, trial } from "../runner/trial";
import { compileUnchecked } from "../source/compile";
import { readProgram } from "../source/program";
import * as args from "../terminal/arguments";
import { asPlainText, formatTime } from "../terminal/format";
import { listAsDrawings, listAsJson } from "../terminal/list-boards";
import { note, print, withProgress } from "../terminal/output";

const LOG_ROOM = 1_000_000;
/** A reply is copied several times on its way here, so a long answer comes in parts. */
const BOARDS_PER_REPLY = 2000;
/** By default, the engine sets 30 MB more aside for new objects once a long list starts to grow. */
const SMALL_NURSERY = "--max-semi-space-size=2";

export async function run(
  problemText: string,
  sizeText: string,
  variantText: string,
  { json }: { json?: boolean },
): Promise<void> {
  const problem = args.parseProblem(problemText);
  const n = args.parseSize(problem, sizeText);
  const variant = args.parseVariant(problem, variantText);

  async function solveIn(solution: SolutionProcess): Promise<void> {
    const outcome = await callOnce(solution, variant, n);
    const { count, fault, failure, milliseconds } = outcome;
    if (failure) throw failure;
    if (fault) {
      process.exitCode = 1;
      note(`error: ${variant.name} is wrong at n = ${n}. ${wordFault(fault, outcome, problem)}`);
      return;
    }

    let pieces: Iterable<string> = [String(count)];
    if (problem.id === 51) {
      const columns = await fetchColumns(solution, n, count!);
      pieces = json ? listAsJson(columns, n) : listAsDrawings(columns, n);
    }
    await solution.stop(); // its memory is not needed for the long part
    for (const piece of pieces) {
      const hasReader = await print(piece);
      if (!hasReader) return;
    }
    const time = formatTime(milliseconds!);
    if (!json) note(`${plural(count!, "solution")} for n = ${n}, by ${variant.name} in ${time}.`);
  }

  const megabytes = n <= LEETCODE_MAX_N ? MEGABYTES : GENEROUS_MEGABYTES;
  await withProcess(solveIn, { megabytes, nodeFlags: problem.id === 51 ? [SMALL_NURSERY] : [] });
}

/** The column of each row's queen, for one board after another. */
async function fetchColumns(
  solution: SolutionProcess,
  n: number,
  count: number,
): Promise<Uint8Array> {
  const columns = new Uint8Array(count * n);
  for (let first = 0; first < count; first += BOARDS_PER_REPLY) {
    const part = await solution.request(Infinity, "columns", n, first, first + BOARDS_PER_REPLY);
    columns.set(part, first * n);
  }
  return columns;
}

/** On LeetCode's sizes the judge's limit of time applies. Beyond them, a right file can take hours. */
async function callOnce(solution: SolutionProcess, variant: Variant, n: number): Promise<Outcome> {
  const runnable = compileUnchecked(readProgram(variant.file), variant.problem);
  const seconds = (size: number | null): number =>
    size === null || size <= LEETCODE_MAX_N ? SECONDS : Infinity;

  const [outcome] = await withProgress(`Solving n = ${n} with ${variant.name}`, (stopShowing) => {
    solution.logRoom = LOG_ROOM;
    solution.onLog = (text): void => {
      stopShowing();
      process.stderr.write(asPlainText(text));
    };
    return trial(solution, runnable, [n], { seconds });
  });

  const printed = solution.logs.at(-1)?.text ?? "\n";
  if (!printed.endsWith("\n")) note("");
  if (printed.length >= LOG_ROOM) note("... (cut at 1 MB)");
  return outcome;
}
