import type { Command } from "commander";
import { explainFault } from "../checking/explain-fault";
import { compile } from "../loading/compile";
import { readSource } from "../loading/read-source";
import { GENEROUS_MEGABYTES, JUDGE_LIMITS } from "../running/limits";
import { type SolutionProcess, withProcess } from "../running/solution-process";
import {
  parseProblem,
  parseSize,
  parseVariant,
  PROBLEM_HELP,
  VARIANT_HELP,
} from "../terminal/arguments";
import { formatTime, plural } from "../terminal/format";
import { listAsDrawings, listAsJson } from "../terminal/list-boards";
import { note, print } from "../terminal/output";
import { withProgress } from "../terminal/progress";

export function addSolve(program: Command): void {
  program
    .command("solve")
    .description("print the boards (51) or their count (52)")
    .argument("<problem>", PROBLEM_HELP)
    .argument("<n>", "board size: 1 to 14 for problem 51, 1 to 18 for 52")
    .argument("[variant]", `${VARIANT_HELP}; the fastest by default`)
    .option("--json", "print LeetCode's return value as JSON")
    .action(solve);
}

async function solve(
  problemText: string,
  sizeText: string,
  variantText: string | undefined,
  options: { json?: boolean },
): Promise<void> {
  const problem = parseProblem(problemText);
  const n = parseSize(problem, sizeText);
  const variant = parseVariant(problem, variantText ?? problem.fastestVariant);

  await withProcess(GENEROUS_MEGABYTES, async (solution) => {
    await solution.load(compile(readSource(variant.file), problem), JUDGE_LIMITS.seconds);
    const label = `Solving n = ${n} with ${variant.name}`;
    const { count, fault, milliseconds } = await withProgress(label, () =>
      solution.check(n, Infinity),
    );
    if (fault) {
      note(`error: ${variant.name} is wrong at n = ${n}. ${explainFault(n, fault, count)}`);
      process.exitCode = 1;
      return;
    }

    const total = count ?? 0;
    if (problem.id === 52) await print(String(total));
    else await printBoards(solution, n, options.json === true);
    if (!options.json) {
      note(
        `${plural(total, "solution")} for n = ${n}, by ${variant.name} in ${formatTime(milliseconds)}.`,
      );
    }
  });
}

async function printBoards(solution: SolutionProcess, n: number, asJson: boolean): Promise<void> {
  const columns = await solution.request(Infinity, "keptColumns", n);
  await solution.stop(); // its memory is not needed for the long part
  for (const piece of (asJson ? listAsJson : listAsDrawings)(columns, n)) await print(piece);
}
