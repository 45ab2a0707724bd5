import type { Command } from "commander";
import { plural } from "../kata/describe";
import { compile } from "../runner/compile";
import { GENEROUS_MEGABYTES, SECONDS } from "../runner/limits";
import { readProgram } from "../runner/program";
import { type SolutionProcess, withProcess } from "../runner/solution-process";
import { trial } from "../runner/trial";
import * as args from "../terminal/arguments";
import { asPlainText, formatTime } from "../terminal/format";
import { listAsDrawings, listAsJson } from "../terminal/list-boards";
import { note, print, withProgress } from "../terminal/output";

const LOG_ROOM = 1_000_000;

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("print the boards (51) or their count (52)")
    .argument("<problem>", args.PROBLEM_HELP)
    .argument("<n>", "board size: 1 to 14 for problem 51, 1 to 18 for 52")
    .argument("[variant]", args.VARIANT_HELP, "fastest")
    .option("--json", "print LeetCode's return value as JSON")
    .action(solve);
}

async function solve(
  problemText: string,
  sizeText: string,
  variantText: string,
  { json }: { json?: boolean },
): Promise<void> {
  const problem = args.parseProblem(problemText);
  const n = args.parseSize(problem, sizeText);
  const { file, name } = args.parseVariant(problem, variantText);

  async function run(solution: SolutionProcess): Promise<void> {
    solution.logRoom = LOG_ROOM;
    const runnable = compile(readProgram(file), problem, false);
    const [{ count, fault, failure, milliseconds }] = await withProgress(
      `Solving n = ${n} with ${name}`,
      () => trial(solution, runnable, [n], { seconds: (size) => (size ? Infinity : SECONDS) }),
    );
    for (const { text } of solution.logs) {
      note(asPlainText(text).trimEnd() + (text.length < LOG_ROOM ? "" : "\n... (cut at 1 MB)"));
    }
    if (failure) throw failure;
    if (fault) {
      process.exitCode = 1;
      return note(`error: ${name} is wrong at n = ${n}. ${fault.message}`);
    }

    let pieces: Iterable<string> = [String(count)];
    if (problem.id === 51) {
      const columns = await solution.request(Infinity, "columns", n);
      pieces = (json ? listAsJson : listAsDrawings)(columns, n);
    }
    await solution.stop(); // its memory is not needed for the long part
    for (const piece of pieces) if (!(await print(piece))) return;
    const time = formatTime(milliseconds!);
    if (!json) note(`${plural(count!, "solution")} for n = ${n}, by ${name} in ${time}.`);
  }
  await withProcess(run, { megabytes: GENEROUS_MEGABYTES });
}
