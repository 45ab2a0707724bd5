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
import { boardsPerShelf, drawShelf } from "../terminal/draw-board";
import { formatTime, plural } from "../terminal/format";
import { note, print } from "../terminal/output";
import { withProgress } from "../terminal/progress";

const SHELVES_PER_BATCH = 50;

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
    else await (options.json ? printAsJson : printAsDrawings)(solution, n, total);
    if (!options.json) {
      note(
        `${plural(total, "solution")} for n = ${n}, by ${variant.name} in ${formatTime(milliseconds)}.`,
      );
    }
  });
}

async function* shelves(
  solution: SolutionProcess,
  n: number,
  total: number,
): AsyncGenerator<{ boards: string[][]; before: number }> {
  const shelf = boardsPerShelf(n, total);
  for (let start = 0; start < total; start += shelf * SHELVES_PER_BATCH) {
    const batch = await solution.request(
      Infinity,
      "keptBoards",
      start,
      start + shelf * SHELVES_PER_BATCH,
    );
    for (let i = 0; i < batch.length; i += shelf) {
      yield { boards: batch.slice(i, i + shelf), before: start + i };
    }
  }
}

async function printAsDrawings(solution: SolutionProcess, n: number, total: number): Promise<void> {
  if (total === 0) await print(`No way to place ${n} queens on a ${n}-by-${n} board.`);
  for await (const { boards, before } of shelves(solution, n, total)) {
    await print(`${drawShelf(boards, before, total)}\n`);
  }
}

async function printAsJson(solution: SolutionProcess, n: number, total: number): Promise<void> {
  if (total === 0) await print("[]");
  for await (const { boards, before } of shelves(solution, n, total)) {
    const lines = boards.map((board) => JSON.stringify(board)).join(",\n ");
    await print(
      `${before === 0 ? "[" : " "}${lines}${before + boards.length === total ? "]" : ","}`,
    );
  }
}
